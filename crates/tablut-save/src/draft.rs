//! The position in the editor is stored, so that leaving the editor does not lose it.

use tafl_coach::Draft;

use crate::{Store, Stored, stored};

impl Stored for Draft {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = "draft";

    fn merge_onto(self, _: Option<&Self>, _: Self) -> Self {
        self
    }
}

/// The position that was left in the editor, if there is one and it can be opened.
pub async fn find_draft(store: &impl Store) -> Result<Option<Draft>, String> {
    let found = stored::find::<Draft>(store, Draft::KEY_PREFIX).await?;
    Ok(found.filter(|draft| draft.board.size() == draft.variant.layout().size()))
}
