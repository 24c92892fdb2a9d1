//! `tafl engine`: our player, for a host to drive.

use std::{
    env,
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::Receiver,
    },
    thread,
    time::Duration,
};

use tafl_engine::{Budget, Engine, Request, Step};
use tafl_rules::{Board, Move, Position, Side, Variant};

use super::{EXACT_RULES, clock::Clock, lines, split};
use crate::{Result, computer::Computer, output::joined};

/// The specification sends `clock` just after `play`, and OpenTafl itself just before.
const WAIT_FOR_CLOCK: Duration = Duration::from_millis(5);
/// A host that has gone wants no more. But a script that pipes commands in closes the input at once,
/// and still expects a short search to finish.
const TIME_AFTER_INPUT: Duration = Duration::from_secs(1);

struct Session<'a> {
    computer: &'a Computer,
    engine: Engine,
    input: Receiver<std::result::Result<String, String>>,
    /// A line that was read while waiting for the clock.
    read_ahead: Option<String>,
    signals: Arc<Signals>,
    position: Position,
    clock: Option<Clock>,
    /// Whether the last move in `position` is one that the host has yet to accept.
    proposed: bool,
    /// From the environment. It overrules the host's rules.
    exact_rules: Option<Variant>,
    /// Whether the host has asked for a move or told of one. An `error -1` before that crashes OpenTafl.
    has_begun: bool,
    /// An error in the rules or the position, which answers every request for a move until they are replaced.
    setup_error: Option<String>,
}

/// Set by the thread that reads the input, while the session may be searching.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    is_closed: AtomicBool,
}

impl Signals {
    fn on_line(&self, line: Option<&str>) {
        if line.is_none() {
            thread::sleep(TIME_AFTER_INPUT);
            self.is_closed.store(true, SeqCst);
        }
        if line.is_none_or(|line| matches!(split(line).0, "finish" | "goodbye")) {
            self.stop.store(true, SeqCst);
        }
    }

    /// Lets the next game be searched, unless the input has ended.
    fn resume(&self) {
        self.stop.store(false, SeqCst);
        self.stop.fetch_or(self.is_closed.load(SeqCst), SeqCst);
    }
}

pub fn serve(computer: &Computer, start: Position, out: &mut impl Write) -> Result {
    computer.limits.check_memory(1)?;
    let exact_rules = env::var(EXACT_RULES).ok().filter(|text| !text.is_empty());
    let exact_rules: Option<Variant> = (exact_rules.map(|text| text.parse()).transpose())
        .map_err(|error| format!("{EXACT_RULES}: {error}"))?;
    let signals = Arc::new(Signals::default());
    let listener = signals.clone();
    let input = lines::read(io::stdin(), move |line| listener.on_line(line));
    let engine = computer.limits.engine();
    let mut session = Session {
        computer,
        engine,
        input,
        read_ahead: None,
        signals,
        position: exact_rules.as_ref().map_or(start.clone(), |exact| under(exact, Some(&start))),
        clock: None,
        proposed: false,
        exact_rules,
        has_begun: false,
        setup_error: None,
    };
    writeln!(out, "hello")?;
    loop {
        out.flush()?;
        let line = match session.read_ahead.take().map(Ok).or_else(|| session.input.recv().ok()) {
            Some(line) => line?,
            None => return Ok(()),
        };
        let (command, arguments) = split(&line);
        if command == "goodbye" {
            return Ok(());
        }
        session.answer(command, arguments).map_or(Ok(()), |answer| writeln!(out, "{answer}"))?;
    }
}

/// A game of `variant` from this start, or else from its own.
fn under(variant: &Variant, start: Option<&Position>) -> Position {
    let from =
        |it: &Position| Position::from_setup(variant.clone(), it.board().clone(), it.to_move());
    start.and_then(|start| from(start).ok()).unwrap_or_else(|| Position::new(variant.clone()))
}

/// The layout and the first side of a rules string, whatever else it asks for.
fn start_of(rules: &str) -> Option<Position> {
    let is_of_start =
        |entry: &&str| ["dim:", "start", "atkf:"].iter().any(|it| entry.starts_with(it));
    let entries: Vec<_> = rules.split_whitespace().filter(is_of_start).collect();
    format!("esc:e cor: cen: {}", entries.join(" ")).parse().ok().map(Position::new)
}

impl Session<'_> {
    fn answer(&mut self, command: &str, arguments: &str) -> Option<String> {
        let needs_setup = matches!(command, "play" | "analyze" | "opponent-move" | "move");
        self.has_begun = needs_setup || (self.has_begun && command != "rules");
        // A new position does not mend the rules.
        let is_mended = |error: &mut String| match command {
            "position" => !error.starts_with("error -1 rules"),
            other => other == "rules",
        };
        self.setup_error.take_if(is_mended);
        if needs_setup && self.setup_error.is_some() {
            return self.setup_error.clone().filter(|_| matches!(command, "play" | "analyze"));
        }
        self.handle_command(command, arguments).unwrap_or_else(|cause| {
            let cause = cause.to_string().replace('×', "x").replace(|it: char| !it.is_ascii(), "?");
            let error = |code| format!("error {code} {command}: {cause}");
            let is_fatal = !matches!(command, "clock" | "analyze");
            if is_fatal && !self.has_begun {
                self.setup_error.get_or_insert(error(-1));
            }
            Some(error(if is_fatal && self.has_begun { -1 } else { 0 }))
        })
    }

    fn handle_command(&mut self, command: &str, arguments: &str) -> Result<Option<String>> {
        match command {
            "rules" => self.begin(arguments)?,
            "position" => self.set_board(arguments.parse()?, self.position.to_move())?,
            "side" => self.set_side(arguments)?,
            "clock" => self.clock = Some(arguments.parse()?),
            "play" => return self.play(arguments).map(Some),
            "analyze" => return self.analyze(arguments).map(Some),
            "opponent-move" => self.follow(arguments)?,
            "move" => {
                self.proposed = false;
                self.set_board_unless_over(arguments.parse()?, self.position.to_move())?;
            }
            "error" if std::mem::take(&mut self.proposed) => drop(self.position.undo()),
            "finish" => self.signals.resume(),
            "" | "hello" | "error" => {}
            _ => {
                return Ok(Some(format!(
                    "error 0 unknown command {:.40}",
                    command.escape_default().to_string()
                )));
            }
        }
        Ok(None)
    }

    fn begin(&mut self, rules: &str) -> Result {
        self.position = match &self.exact_rules {
            Some(exact) => under(exact, start_of(rules).as_ref()),
            None => Position::new(rules.parse()?),
        };
        (self.engine, self.clock, self.proposed) = (self.computer.limits.engine(), None, false);
        Ok(())
    }

    /// The host's word on the board is final. The history is kept wherever it agrees.
    fn set_board(&mut self, board: Board, to_move: Side) -> Result {
        let agrees = (self.position.board(), self.position.to_move()) == (&board, to_move);
        if !agrees {
            self.position = Position::from_setup(self.position.variant().clone(), board, to_move)?;
        }
        Ok(())
    }

    /// A move may have taken the king, and then there is nothing more to set up.
    fn set_board_unless_over(&mut self, board: Board, to_move: Side) -> Result {
        if board.king().is_some() { self.set_board(board, to_move) } else { Ok(()) }
    }

    fn set_side(&mut self, word: &str) -> Result {
        self.set_board_unless_over(self.position.board().clone(), word.parse()?)
    }

    fn follow(&mut self, arguments: &str) -> Result {
        let (moves, board) = split(arguments);
        let board: Board = board.parse()?;
        self.proposed = false;
        // After an error, the host repeats the move before.
        if *self.position.board() == board {
            return Ok(());
        }
        let to_move = !self.position.to_move();
        for mv in moves.split('|') {
            // A move that our rules refuse still leaves the board that came with it.
            let _ = self.position.play(mv.parse::<Move>()?);
        }
        self.set_board_unless_over(board, to_move)
    }

    /// Asks for the computer's move, or what `adjust` makes of that request.
    fn think(&mut self, adjust: impl FnOnce(&mut Request)) -> Result<tafl_engine::Reply> {
        if self.position.outcome().is_some() {
            // The host plays on, so it must count repetition or moves in another way.
            self.position = self.position.without_history()?;
        }
        let mut request = self.computer.request(&self.position);
        adjust(&mut request);
        Ok(self.engine.think(&request, &self.signals.stop).ok_or("the game is over")?)
    }

    fn play(&mut self, side: &str) -> Result<String> {
        self.set_side(side)?;
        if self.clock.is_none()
            && let Ok(line) = self.input.recv_timeout(WAIT_FOR_CLOCK)
        {
            let line = line?;
            match split(&line) {
                ("clock", arguments) => self.clock = Some(arguments.parse()?),
                _ => self.read_ahead = Some(line),
            }
        }
        let by_clock = self
            .clock
            .take()
            .map(|clock| Budget::Millis(clock.millis_for_move(self.position.to_move())));
        let budget = self.computer.limits.budget().or(by_clock);
        let best = self.think(|request| request.budget = budget.unwrap_or(request.budget))?.best;
        self.position.play(best)?;
        self.proposed = true;
        Ok(format!("move {best}"))
    }

    fn analyze(&mut self, arguments: &str) -> Result<String> {
        let (lines, seconds) = split(arguments);
        let (lines, seconds) = lines
            .parse()
            .ok()
            .zip(seconds.parse::<u64>().ok())
            .ok_or("it takes a number of moves and of seconds")?;
        let budget =
            self.computer.limits.budget().unwrap_or(Budget::Millis(seconds.saturating_mul(950)));
        let reply = self.think(|request| {
            (request.step, request.use_book) = (Some(Step::TOP), false);
            (request.budget, request.lines) = (budget, lines);
        })?;
        // OpenTafl shows its own evaluations from the attackers' side.
        let sign = if self.position.to_move() == Side::Attackers { 1 } else { -1 };
        let pairs: Vec<_> = reply
            .lines()
            .map(|line| format!("{} {}", joined(&line.pv, "|"), sign * line.score))
            .collect();
        Ok(format!("analysis {} {}", pairs.len(), pairs.join(" ")))
    }
}
