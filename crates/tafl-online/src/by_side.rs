use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tafl_rules::Side;

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub attackers: T,
    pub defenders: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { attackers: value(Side::Attackers), defenders: value(Side::Defenders) }
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.attackers, &mut self.defenders);
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::Attackers { &self.attackers } else { &self.defenders }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::Attackers { &mut self.attackers } else { &mut self.defenders }
    }
}
