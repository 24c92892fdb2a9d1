//! The errors of `tafl-rules` and of the server, as clauses in the player's language.

use tafl_rules::{
    BoardError, IllegalMove, NotationError, Record, RecordError, RecordProblem as Problem,
    SetupError, Variant, VariantError,
};

use crate::{Language, language, list, t};

pub fn record(error: &RecordError) -> String {
    let (number, found, read_as) = error.parts();
    let cause = problem(found);
    let placed = match (error.line, number) {
        (Some(line), Some(number)) => t!("error-at-line-and-move", line, number, cause),
        (Some(line), None) => t!("error-at-line", line, cause),
        (None, Some(number)) => t!("error-at-move", number, cause),
        (None, None) => cause,
    };
    match read_as {
        Some((name, Some(side))) => t!("error-read-as-with-first", cause = placed, name, side),
        Some((name, None)) => t!("error-read-as", cause = placed, name),
        None => placed,
    }
}

fn problem(problem: &Problem) -> String {
    let (game, file) = (Record::MAX_BYTES >> 20, Record::MAX_FILE_BYTES >> 20);
    match problem {
        Problem::TooLarge => t!("error-too-large", game),
        Problem::FileTooLarge => t!("error-file-too-large", game, file),
        Problem::TooManyMoves => t!("error-too-many-moves", most = Record::MAX_MOVES),
        Problem::TooDeep => t!("error-too-deep", most = Record::MAX_NESTING),
        Problem::NotText => t!("error-not-text"),
        Problem::Unclosed(bracket) => t!("error-unclosed", bracket),
        Problem::RepeatedTag(tag) => t!("error-repeated-tag", tag),
        Problem::SecondGame => t!("error-second-game"),
        Problem::SecondRow => t!("error-second-row"),
        Problem::UnknownResult(known) => {
            let (most, last) = known.rsplit_once(" or ").unwrap_or_default();
            t!("error-unknown-result", most, last)
        }
        Problem::WrongResult(_) => t!("error-wrong-result"),
        Problem::TwoResults => t!("error-two-results"),
        Problem::NoSideToMove => t!("error-no-side-to-move"),
        Problem::Damaged(detail) => t!("error-damaged", detail),
        Problem::OtherJson => t!("error-other-json"),
        Problem::UnknownField(field) => t!("error-unknown-field", field),
        Problem::OrgSize(size) => t!("error-org-size", size),
        Problem::Ludii => t!("error-ludii"),
        Problem::NotAshton => t!("error-not-ashton"),
        Problem::UnknownDatabaseVariant(name) => t!("error-database-variant", name),
        Problem::AfterEnd(mv, _) => {
            t!("error-illegal", move = mv, rule = t!("error-rule-game-over"))
        }
        Problem::OutOfTurn(mv, side) => t!("error-out-of-turn", move = mv, side),
        Problem::NoSuchBranch => t!("error-no-such-branch"),
        Problem::NoSuchPly => t!("error-no-such-ply"),
        Problem::Misnumbered(number) => t!("error-misnumbered", number),
        Problem::Jump => t!("error-jump"),
        Problem::Illegal(mv, broken) => t!("error-illegal", move = mv, rule = rule(*broken)),
        Problem::NotTheKing(mv) => t!("error-not-the-king", move = mv, square = mv.from),
        Problem::FalseCapture(mv, square) => t!("error-false-capture", move = mv, square),
        Problem::LateResignation => t!("error-late-resignation"),
        Problem::Unreadable(error) => notation(error),
        Problem::Variant(error) => variant(error),
        Problem::Board(error) => board(error),
        Problem::Setup(error) => setup(error),
        other => other.to_string(),
    }
}

fn notation(error: &NotationError) -> String {
    match error.parts() {
        (text, true) => t!("error-not-a-move", text),
        (text, false) => t!("error-not-notation", text),
    }
}

pub fn variant(error: &VariantError) -> String {
    match error {
        VariantError::Unknown(name) => {
            t!("error-unknown-game", name, ids = list(Variant::all().iter().map(Variant::id)))
        }
        VariantError::TooLong => t!("error-rules-too-long"),
        VariantError::Entry(entry) => t!("error-rules-entry", entry),
        VariantError::Missing(part) if part.contains("dim") => t!("error-rules-no-size"),
        VariantError::Missing(_) => t!("error-rules-no-start"),
        VariantError::Unsupported { rule, entry } => t!("error-unsupported", rule, entry),
        VariantError::Board(error) => board(error),
        VariantError::Setup(error) => setup(error),
        other => other.to_string(),
    }
}

pub fn board(error: &BoardError) -> String {
    match error {
        BoardError::Size(count) => t!("error-ranks", count),
        BoardError::RankLength { rank, size } => t!("error-rank-length", rank, size),
        BoardError::Character(letter) => t!("error-not-a-piece", letter),
        BoardError::SpecialPiece(piece) => t!("error-special-piece", piece),
        BoardError::SecondKing => t!("error-second-king"),
        other => other.to_string(),
    }
}

pub fn setup(error: &SetupError) -> String {
    match error {
        SetupError::WrongSize { found, expected } => t!("error-wrong-size", found, expected),
        SetupError::NoCentre(size) => t!("error-no-centre", size),
        SetupError::NoGoal => t!("error-no-goal"),
        SetupError::OffBoard(square) => t!("error-off-board", square),
        SetupError::NoKing => t!("error-no-king"),
        SetupError::SoldierOnKingsSquare(square) => t!("error-soldier-on-kings-square", square),
        other => other.to_string(),
    }
}

fn rule(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => t!("error-rule-game-over"),
        IllegalMove::OffBoard(square) => t!("error-off-board", square),
        IllegalMove::NoPiece(square) => t!("error-rule-no-piece", square),
        IllegalMove::WrongSide(side) => t!("error-rule-wrong-side", side),
        IllegalMove::Pass => t!("error-rule-pass"),
        IllegalMove::NotStraight => t!("error-rule-not-straight"),
        IllegalMove::Blocked(square) => t!("error-rule-blocked", square),
        IllegalMove::Occupied(square) => t!("error-rule-occupied", square),
        IllegalMove::Throne => t!("error-rule-throne"),
        IllegalMove::NoReturn => t!("error-rule-no-return"),
        IllegalMove::Corner => t!("error-rule-corner"),
        IllegalMove::AcrossThrone => t!("error-rule-across-throne"),
        IllegalMove::Camp(square) => t!("error-rule-camp", square),
        IllegalMove::TooFar(count) => t!("error-rule-too-far", count),
        other => other.to_string(),
    }
}

/// One of those above, or else as it words itself.
pub fn any(error: &(dyn std::error::Error + 'static)) -> String {
    (error.downcast_ref().map(record))
        .or_else(|| error.downcast_ref().map(variant))
        .or_else(|| error.downcast_ref().map(board))
        .or_else(|| error.downcast_ref().map(setup))
        .or_else(|| error.downcast_ref().copied().map(rule))
        .unwrap_or_else(|| error.to_string())
}

/// The server's own message says more than its code does, but is in English.
pub fn server(code: &str, message: String) -> String {
    if language() == Language::ENGLISH { message } else { t!("error-server", code, message) }
}
