//! Numbers for small shapes, equal for shapes that are turns or mirror images of each other.

use tafl_rules::Symmetry;

/// Distances beyond this count as this.
pub(super) const FAR: u8 = 4;
pub(super) const DISTANCES: usize = FAR as usize + 1;
pub(super) const OFFSETS: usize = DISTANCES * (DISTANCES + 1) / 2;
pub(super) const NEIGHBOURHOODS: usize = 51;
pub(super) const CONTACTS: usize = 6;

/// A pair of distances, in either order.
#[inline]
pub(super) fn offset(across: u8, up: u8) -> usize {
    let (short, long) = (usize::from(across.min(up)), usize::from(across.max(up)));
    long * (long + 1) / 2 + short
}

/// The eight squares around a piece, given as three rows of three bits.
#[inline]
pub(super) fn neighbourhood(rows: u32) -> usize {
    NEIGHBOURHOOD[rows as usize % 512].into()
}

/// The four squares beside a piece: none, one, two at an angle, two opposite, three or four.
#[inline]
pub(super) fn contact(rows: u32) -> usize {
    CONTACT[rows as usize % 512].into()
}

static NEIGHBOURHOOD: [u8; 512] = classes(0b111_101_111);
static CONTACT: [u8; 512] = classes(0b010_101_010);

/// Numbers the 3×3 patterns in order of first appearance, seeing only the squares in `seen`.
const fn classes(seen: usize) -> [u8; 512] {
    let (mut table, mut next, mut pattern) = ([0; 512], 0, 0);
    while pattern < 512 {
        let (mut least, mut way) = (pattern & seen, 1);
        while way < 8 {
            let image = turned(pattern & seen, Symmetry::ALL[way]);
            least = if image < least { image } else { least };
            way += 1;
        }
        if least == pattern {
            table[pattern] = next;
            next += 1;
        } else {
            table[pattern] = table[least];
        }
        pattern += 1;
    }
    table
}

const fn turned(pattern: usize, symmetry: Symmetry) -> usize {
    let (mut image, mut bit) = (0, 0);
    while bit < 9 {
        let [column, row] = symmetry.point([bit % 3, bit / 3], 3);
        image |= (pattern >> bit & 1) << (3 * row + column);
        bit += 1;
    }
    image
}
