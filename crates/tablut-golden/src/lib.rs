//! For tests: compares what a program answers with what its release answered. More is allowed, but
//! nothing may be missing or changed.

use std::{collections::BTreeSet, mem::discriminant, process::Command};

use serde_json::Value;

/// Whether `actual` has all that `golden` has. Of the fields named in `varying`, and of all within
/// them, only the JSON type is compared.
pub fn holds(golden: &Value, actual: &Value, varying: &[String]) -> bool {
    match (golden, actual) {
        (Value::Object(golden), Value::Object(actual)) => golden.iter().all(|(name, golden)| {
            actual.get(name).is_some_and(|actual| match varying.contains(name) {
                true => has_shape(golden, actual),
                false => holds(golden, actual, varying),
            })
        }),
        (Value::Array(golden), Value::Array(actual)) => {
            golden.len() == actual.len()
                && golden.iter().zip(actual).all(|(golden, actual)| holds(golden, actual, varying))
        }
        _ => golden == actual,
    }
}

fn has_shape(golden: &Value, actual: &Value) -> bool {
    match (golden, actual) {
        (Value::Object(golden), Value::Object(actual)) => golden
            .iter()
            .all(|(name, golden)| actual.get(name).is_some_and(|actual| has_shape(golden, actual))),
        (Value::Array(golden), Value::Array(actual)) => golden.first().is_none_or(|golden| {
            !actual.is_empty() && actual.iter().all(|actual| has_shape(golden, actual))
        }),
        _ => discriminant(golden) == discriminant(actual),
    }
}

/// What a program no longer offers of its released help. `released` has each call as a line such as
/// `$ tafl best --help`, followed by what it printed.
pub fn missing_flags(program: &str, released: &str) -> Vec<String> {
    let missing = released.split("$ ").skip(1).flat_map(|section| {
        let (call, help) = section.split_once('\n').expect("a call and its help");
        let output =
            Command::new(program).args(call.split(' ').skip(1)).output().expect("it starts");
        let (released, current) = (facts(help), facts(&String::from_utf8_lossy(&output.stdout)));
        assert!(!released.is_empty(), "{call} lists no flags");
        released.difference(&current).map(|fact| format!("{call}: {fact}")).collect::<Vec<_>>()
    });
    missing.collect()
}

/// Each flag of a help text by clap, with its short name, value, default, variable and choices.
fn facts(help: &str) -> BTreeSet<String> {
    let (mut facts, mut flag) = (BTreeSet::new(), "");
    for line in help.lines().map(str::trim) {
        if line.starts_with('-') {
            let names = line.split("  ").next().unwrap_or_default();
            flag = names.split(' ').find(|word| word.starts_with("--")).unwrap_or_default();
            facts.insert(format!("{flag}{}", if names.contains('<') { " VALUE" } else { "" }));
            facts.extend(
                names
                    .split_once(',')
                    .filter(|it| it.0.len() == 2)
                    .map(|it| format!("{flag} {}", it.0)),
            );
        }
        for note in
            line.split('[').skip(1).filter_map(|rest| rest.split_once(']')?.0.split_once(": "))
        {
            match note {
                ("possible values", values) => {
                    facts.extend(values.split(", ").map(|value| format!("{flag} {value}")))
                }
                // The value of a variable is that of whoever runs the test.
                ("env", variable) => {
                    facts.extend(variable.split('=').next().map(|name| format!("{flag} ${name}")))
                }
                (kind, value) => _ = facts.insert(format!("{flag} {kind}: {value}")),
            }
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_may_be_added_but_not_changed_or_dropped() {
        let (golden, varying) =
            (json!({"a": [{"b": 1}], "time": [{"ms": 5}]}), ["time".to_owned()]);
        let is_held = |actual| holds(&golden, &actual, &varying);
        assert!(is_held(json!({"a": [{"b": 1, "c": 2}], "time": [{"ms": 6}, {"ms": 7}]})));
        assert!(!is_held(json!({"a": [{"b": 2}], "time": [{"ms": 5}]})));
        assert!(!is_held(json!({"a": [], "time": [{"ms": 5}]})));
        assert!(!is_held(json!({"a": [{"b": 1}], "time": [{"ms": "5"}]})));
        assert!(!is_held(json!({"a": [{"b": 1}], "time": []})));
        assert!(!is_held(json!({"a": [{"b": 1}]})));
    }

    #[test]
    fn help_is_read_for_all_that_a_script_can_rely_on() {
        let help = "  -l, --level <L>  How well [default: hard]\n      [env: LEVEL=x] [possible values: a, b]\n      --json  Print";
        let expected = [
            "--json",
            "--level $LEVEL",
            "--level -l",
            "--level VALUE",
            "--level a",
            "--level b",
            "--level default: hard",
        ];
        assert_eq!(facts(help), expected.map(str::to_owned).into());
    }
}
