//! A net as a file. `docs/training.md` has the layout.

use tafl_rules::Variant;

use super::{Net, Output, WIDTH};

const MAGIC: &[u8; 8] = b"TAFLNNUE";
const VERSION: u16 = 1;
const ID_BYTES: usize = 22;

/// Why some bytes are not a net.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// They do not begin as a net does.
    #[error("it is not a net file")]
    NotANet,
    /// There are more than [`Net::MAX_BYTES`].
    #[error("it is larger than the limit of {} kB", Net::MAX_BYTES / 1000)]
    TooLarge,
    /// They are of another version of the format.
    #[error("it is of format version {0}, and this program reads version {VERSION}")]
    Version(u16),
    /// They are not as they were written.
    #[error("it is damaged or cut short: its checksum does not match")]
    Damaged,
    /// They name a game that is unknown or too large.
    #[error("there can be no net for the game {0:?}")]
    Variant(String),
    /// The weights are too few, too many or too large.
    #[error("its weights do not fit its game's net")]
    Shape,
}

impl Net {
    /// No net file is larger.
    pub const MAX_BYTES: usize = 300_000;

    /// Reads a net file, and checks all of it.
    pub fn read(bytes: &[u8]) -> Result<Self, NetError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetError::NotANet)?;
        if bytes.len() > Self::MAX_BYTES {
            return Err(NetError::TooLarge);
        }
        let (version, rest) = rest.split_first_chunk().ok_or(NetError::Damaged)?;
        if u16::from_le_bytes(*version) != VERSION {
            return Err(NetError::Version(u16::from_le_bytes(*version)));
        }
        let (rest, checksum) = rest.split_last_chunk().ok_or(NetError::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(*checksum)
        {
            return Err(NetError::Damaged);
        }
        let (id, rest) = rest.split_first_chunk::<ID_BYTES>().ok_or(NetError::Shape)?;
        let id = String::from_utf8_lossy(id).trim_end().to_owned();
        let variant = Variant::by_id(&id).ok_or(NetError::Variant(id))?;

        let (pairs, []) = rest.as_chunks() else { return Err(NetError::Shape) };
        let numbers: Vec<_> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let (biases, rest) = numbers.split_first_chunk::<2>().ok_or(NetError::Shape)?;
        let ([attackers, defenders, rows @ ..], []) = rest.as_chunks::<WIDTH>() else {
            return Err(NetError::Shape);
        };
        let outputs = [(attackers, biases[0]), (defenders, biases[1])];
        Self::new(variant, rows.to_vec(), outputs.map(|(&weights, bias)| Output { weights, bias }))
    }

    /// The net as a file.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let id = format!("{:ID_BYTES$}", self.variant.id());
        let mut bytes = [MAGIC, &VERSION.to_le_bytes()[..], id.as_bytes()].concat();
        let numbers = (self.outputs.iter().map(|output| output.bias))
            .chain(self.outputs.iter().flat_map(|output| output.weights))
            .chain(self.rows.iter().flat_map(|row| row.0));
        bytes.extend(numbers.flat_map(i16::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
