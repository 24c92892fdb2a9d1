//! Drives an outside engine through one game.

use std::{
    io::Write,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use tafl_rules::{Move, Position, Side};

use super::{EXACT_RULES, clock, lines, split};

const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_LEAVE: Duration = Duration::from_millis(500);
/// An engine that takes this much longer than ten times its time is taken to hang.
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct ExternalEngine {
    process: Child,
    input: ChildStdin,
    output: Receiver<Result<String, String>>,
    rules: String,
    move_ms: u64,
    simple_moves: bool,
}

impl ExternalEngine {
    /// The protocol cannot tell of earlier moves, so the engine is given `start` as the layout.
    pub fn start(command: &str, start: &Position, move_ms: u64) -> Result<Self, String> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or("the command is empty, or a quote is not closed")?;
        let mut process = Command::new(program)
            .args(arguments)
            .env(EXACT_RULES, start.variant().to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("it cannot be started: {error}"))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or("it has no pipes")?;
        let (output, rules) =
            (lines::read(output, |_| {}), format!("rules {}", start.nearest_rules_string()));
        let mut engine = Self { process, input, output, rules, move_ms, simple_moves: true };
        engine.wait_for("hello", TIME_TO_START, start)?;
        engine.send(&engine.rules.clone());
        Ok(engine)
    }

    /// Its move, which is legal.
    pub fn choose(&mut self, position: &Position) -> Result<Move, String> {
        if let Some(ply) = position.last_ply() {
            let written = if self.simple_moves { ply.mv.to_string() } else { ply.to_string() };
            self.send(&format!("opponent-move {written} {}", position.board()));
        }
        // As OpenTafl does, and before `play`, so that an engine cannot start without its time.
        self.send(&self.clock());
        self.send(&format!("play {}", position.to_move()));
        let patience =
            TIMEOUT.saturating_add(Duration::from_millis(self.move_ms.saturating_mul(10)));
        let mv = self
            .wait_for("move", patience, position)?
            .parse::<Move>()
            .map_err(|error| error.to_string())?;
        let mut after = position.clone();
        after
            .play(mv)
            .map_err(|rule| format!("{mv} is illegal in {}: {rule}", position.board()))?;
        self.send(&format!("move {}", after.board()));
        Ok(mv)
    }

    pub fn finish(&mut self, winner: Option<Side>) {
        self.send(match winner {
            None => "finish 1",
            Some(Side::Attackers) => "finish 2",
            Some(Side::Defenders) => "finish 3",
        });
    }

    fn clock(&self) -> String {
        format!("clock {}", clock::for_each_move(self.move_ms))
    }

    /// An engine that has gone is noticed when its answer is due, where more can be said.
    fn send(&mut self, line: &str) {
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// The arguments of the next such command. The engine's questions are answered meanwhile.
    fn wait_for(
        &mut self,
        wanted: &str,
        patience: Duration,
        position: &Position,
    ) -> Result<String, String> {
        let started = Instant::now();
        loop {
            let left = patience.checked_sub(started.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let line = left.and_then(|left| self.output.recv_timeout(left)).map_err(
                |error| match error {
                    RecvTimeoutError::Timeout => {
                        format!("no {wanted:?} came within {} seconds", patience.as_secs())
                    }
                    RecvTimeoutError::Disconnected => format!("it ended before sending {wanted:?}"),
                },
            )??;
            match split(&line) {
                (command, arguments) if command == wanted => return Ok(arguments.to_owned()),
                ("error", text) if text.starts_with("-1") => {
                    return Err(format!("it gave up: {}", split(text).1));
                }
                ("simple-moves", setting) => self.simple_moves = setting != "off",
                ("rules", _) => self.send(&self.rules.clone()),
                ("position", _) => self.send(&format!("position {}", position.board())),
                ("side", _) => self.send(&format!("side {}", position.to_move())),
                ("clock", _) => self.send(&self.clock()),
                _ => {}
            }
        }
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        self.send("goodbye");
        let asked = Instant::now();
        while matches!(self.process.try_wait(), Ok(None)) && asked.elapsed() < TIME_TO_LEAVE {
            thread::sleep(Duration::from_millis(2));
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
