//! The `tafl` command.

mod analyse;
mod arena;
mod bench;
mod best;
mod bologna;
mod bot;
mod computer;
mod daily;
mod diagram;
mod input;
mod limits;
mod output;
mod protocol;
mod puzzles;
mod replay;
mod start;
mod text_board;
mod variants;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use start::Start;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Count, replay and search games of Tablut and its relatives.
#[derive(Parser)]
#[command(name = "tafl", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    start: Start,
    /// Print JSON, one line for each result
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of exactly DEPTH plies
    Perft {
        /// Plies, at most 32
        #[arg(value_parser = clap::value_parser!(u32).range(..=32))]
        depth: u32,
    },
    /// Play through a record or a list of moves and say how the game stands
    Replay(replay::Replay),
    /// Ask the computer for its move
    Best(best::Best),
    /// Review a game, and print it as a record with the review in its comments
    Analyse(analyse::Analyse),
    /// Draw a position as SVG, or a study as a sheet to print
    Diagram(diagram::Draw),
    /// List the puzzles of a game, the easiest first
    Puzzles,
    /// Say what a day's Daily game is, and what the computer plays in it
    Daily(daily::Query),
    /// Play two players against each other and estimate the first one's lead in Elo
    Match(arena::Match),
    /// Search fixed positions, and report the nodes and the speed
    Bench,
    /// Speak OpenTafl's engine protocol on standard input and output
    Engine(computer::Computer),
    /// Play one game on a server of Bologna's Tablut Challenge
    Bologna(bologna::Bologna),
    /// Take offers on a Tablut server and play them, labelled as a bot
    Bot(bot::Bot),
    /// List the games
    Variants,
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse(), &mut io::stdout().lock()) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` that has seen enough is no error.
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::note(&error.to_string());
    ExitCode::FAILURE
}

fn run(Arguments { command, start, json }: Arguments, out: &mut impl Write) -> Result {
    match command {
        Command::Perft { depth } => {
            let game = start.game()?;
            let has_ended = game.declared().is_some() && depth > 0;
            let count = if has_ended { 0 } else { game.position().perft(depth) };
            if !json {
                writeln!(out, "{}", text_board::draw(&game))?;
            }
            Ok(writeln!(out, "{count}")?)
        }
        Command::Replay(replay) => replay.run(start.reader()?, json, out),
        Command::Analyse(analyse) => analyse.run(&start.reader()?, json, out),
        Command::Diagram(draw) => draw.run(&start.reader()?, json, out),
        Command::Puzzles => puzzles::list(start.game()?.position().variant(), json, out),
        Command::Variants => variants::list(json, out),
        Command::Match(contest) => contest.run(&start.game()?, json, out),
        Command::Daily(query) => query.run(&start.game()?, json, out),
        Command::Bologna(player) => player.run(json, out),
        Command::Bot(bot) => bot.run(json, out),
        Command::Bench => bench::run(json, out),
        Command::Engine(computer) => {
            protocol::serve(&computer, start.game()?.position().clone(), out)
        }
        Command::Best(best) => best.run(&start.game()?, json, out),
    }
}
