//! A game or a position in the fragment of a link, which no server ever sees:
//! `#tafl=1&variant=brandubh&position=…&to_move=attackers&moves=d2e2+d3d2&resigned=defenders`.
//! A whole tree or a study is its stored record, compressed: `#tafl=1&tree=…&end`.

use std::error::Error;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};
use tablut_text::t;
use tafl_rules::{Declaration, Game, Position, Record, Side, Variant};

use crate::{SavedGame, Shared, Stored, Study, Unreadable, stored};

/// In characters. Mail and chat programs break longer ones.
pub const LONGEST: usize = 8000;
const MARKER: &str = "#tafl=";
const VERSION: &str = "1";
/// Follows a record, whose own last character could be taken for punctuation.
const END: &str = "&end";

/// The fragment for the line of a game that is on the board, `#` included.
pub fn fragment(game: &Game) -> String {
    let (position, start) = (game.position(), game.position().rewound_to(0));
    let variant = position.variant();
    let mut fields = form_urlencoded::Serializer::new(String::new());
    fields.append_pair("variant", &variant.to_string());
    if !position.began_as_usual() {
        fields
            .append_pair("position", &start.board().to_string())
            .append_pair("to_move", &start.to_move().to_string());
    }
    if position.plies() > 0 {
        let moves: Vec<_> =
            position.played_moves().map(|mv| format!("{}{}", mv.from, mv.to)).collect();
        fields.append_pair("moves", &moves.join(" "));
    }
    fields.extend_pairs(game.declared().and_then(|ending| match ending {
        Declaration::Resignation(loser) => Some(("resigned", loser.to_string())),
        Declaration::Timeout(loser) => Some(("timeout", loser.to_string())),
        Declaration::Win(winner) => Some(("winner", winner.to_string())),
        Declaration::AgreedDraw => Some(("winner", "none".to_owned())),
        _ => None,
    }));
    // A fragment may hold slashes as they are.
    format!("{MARKER}{VERSION}&{}", fields.finish().replace("%2F", "/"))
}

/// The fragment for all of a game: its variations, names, comments and drawings too.
pub fn of_game(saved: &SavedGame) -> String {
    let has_names = saved.name.is_some() || (saved.imported && !saved.tags.is_empty());
    if !has_names && !saved.has_notes() {
        return fragment(&saved.as_played());
    }
    of_record("tree", &saved.to_analysis(saved.started, saved.seed))
}

pub fn of_study(study: &Study) -> String {
    of_record("study", study)
}

fn of_record(field: &str, record: &impl Stored) -> String {
    let packed = deflate::compress_to_vec_zlib(record.encode().unwrap_or_default().as_bytes(), 9);
    format!("{MARKER}{VERSION}&{field}={}{END}", URL_SAFE_NO_PAD.encode(packed))
}

/// The analysis or the study in a link, or `None` if the text is no such link.
pub(crate) fn read_tree(text: &str) -> Option<Result<Shared, String>> {
    let fields = find_fields(text)?.strip_prefix(VERSION)?;
    Some(match fields.split_once('=')? {
        ("&tree", packed) => unpack(packed).map(|saved: SavedGame| Shared::Analysis(saved.into())),
        ("&study", packed) => unpack(packed).map(Shared::Study),
        _ => return None,
    })
}

fn unpack<R: Stored>(text: &str) -> Result<R, String> {
    let packed = text.strip_suffix(END).ok_or_else(|| t!("cause-link-cut"))?;
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| t!("cause-link-changed"))?;
    match inflate::decompress_to_vec_zlib_with_limit(&packed, stored::MOST_BYTES) {
        Ok(bytes) => R::decode(&bytes).map_err(|error| error.to_string()),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => {
            Err(Unreadable::TooLarge.to_string())
        }
        Err(_) => Err(t!("cause-link-changed")),
    }
}

/// The game in a link, or `None` if the text is no link of ours.
pub fn read(text: &str) -> Option<Result<Game, Box<dyn Error>>> {
    find_fields(text).map(read_fields)
}

/// What follows the marker.
fn find_fields(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('\u{feff}');
    let link = text.split_whitespace().find(|word| word.contains(MARKER))?;
    // It may stand in a sentence, but a record that quotes a link is still a record.
    let around = text.replacen(link, "", 1);
    let is_alone = !around.contains(char::is_alphanumeric) || Record::is_title(&around);
    let (_, fields) = link.split_once(MARKER).filter(|_| is_alone)?;
    // No field ends in punctuation but a position or a rules string, in its `/`.
    Some(fields.trim_end_matches(|last: char| !last.is_alphanumeric() && last != '/'))
}

fn read_fields(text: &str) -> Result<Game, Box<dyn Error>> {
    let (version, fields) = text.split_once('&').unwrap_or((text, ""));
    if version != VERSION {
        return Err(t!("cause-link-newer").into());
    }
    if text.len() > Record::MAX_BYTES {
        return Err(t!("cause-link-too-long", mebibytes = Record::MAX_BYTES >> 20).into());
    }
    let (mut variant, mut board, mut to_move, mut moves, mut declared) =
        (Variant::tablut(), None, None, None, None);
    for (name, value) in form_urlencoded::parse(fields.as_bytes()) {
        let side = || value.parse::<Side>().map_err(|_| t!("cause-link-changed"));
        match &*name {
            "variant" => variant = value.parse()?,
            "position" => board = Some(value.parse()?),
            "to_move" => to_move = Some(side()?),
            "resigned" => declared = Some(Declaration::Resignation(side()?)),
            "timeout" => declared = Some(Declaration::Timeout(side()?)),
            "winner" if value == "none" => declared = Some(Declaration::AgreedDraw),
            "winner" => declared = Some(Declaration::Win(side()?)),
            "moves" => moves = Some(value),
            _ => {
                return Err(t!("cause-link-field", name = format!("{name:.20?}")).into());
            }
        }
    }
    let (board, to_move) = (
        board.unwrap_or_else(|| variant.layout().clone()),
        to_move.unwrap_or(variant.rules().first),
    );
    let mut game = Game::from(Position::from_setup(variant, board, to_move)?)
        .after_moves(&moves.unwrap_or_default())?;
    declared.map_or(Ok(()), |ending| game.declare(ending))?;
    Ok(game)
}
