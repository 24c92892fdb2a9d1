use crate::Picture;

/// A picture and each half-sized one after it, down to one pixel, as a GPU takes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Mipmaps {
    size: u32,
    bytes: Vec<u8>,
}

fn level_length(size: u32) -> usize {
    4 * (size as usize).pow(2)
}

fn length(size: u32) -> usize {
    (0..=size.ilog2()).map(|level| level_length(size >> level)).sum()
}

impl From<Picture> for Mipmaps {
    fn from(mut picture: Picture) -> Self {
        let (size, mut bytes) = (picture.size, Vec::with_capacity(length(picture.size)));
        bytes.extend_from_slice(picture.pixels.as_flattened());
        while picture.size > 1 {
            picture = picture.halved();
            bytes.extend_from_slice(picture.pixels.as_flattened());
        }
        Self { size, bytes }
    }
}

impl Mipmaps {
    /// `None` unless the file holds a square picture.
    pub fn from_webp(file: &[u8]) -> Option<Self> {
        Picture::from_webp(file).map(Self::from)
    }

    /// The reverse of [`Self::into_bytes`].
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let size = (1..).find(|&size| length(size) >= bytes.len())?;
        (length(size) == bytes.len()).then_some(Self { size, bytes })
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The side of the largest picture.
    pub fn size(&self) -> u32 {
        self.size
    }

    pub fn levels(&self) -> u32 {
        self.size.ilog2() + 1
    }

    /// The bytes of the largest picture.
    pub fn largest(&self) -> &[u8] {
        &self.bytes[..level_length(self.size)]
    }

    /// Without the largest picture, which must have more than one pixel.
    pub fn halved(&self) -> Self {
        Self { size: self.size / 2, bytes: self.bytes[level_length(self.size)..].to_vec() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gradient(size: u32) -> Picture {
        Picture::paint(size, |at| at.extend(0.5).extend(at.x))
    }

    #[test]
    fn clear_pixels_leave_no_fringe() {
        let clear = [0, 0, 0, 0];
        let picture = Picture { size: 2, pixels: vec![[200, 100, 0, 255], clear, clear, clear] };
        let mipmaps = Mipmaps::from(picture);
        assert_eq!(mipmaps.levels(), 2);
        assert_eq!(mipmaps.into_bytes()[16..], [200, 100, 0, 64]);
    }

    #[test]
    fn the_size_is_found_from_the_bytes() {
        for size in [1, 2, 3, 96, 128] {
            let mipmaps = Mipmaps::from(gradient(size));
            let bytes = mipmaps.clone().into_bytes();
            assert_eq!(Mipmaps::from_bytes(bytes[4..].to_vec()), None);
            assert_eq!(Mipmaps::from_bytes(bytes), Some(mipmaps));
        }
    }

    #[test]
    fn halved_mipmaps_are_those_of_the_halved_picture() {
        let (whole, half) = (gradient(96), gradient(96).halved());
        let halved = Mipmaps::from(whole).halved();
        assert_eq!(halved.largest(), half.pixels.as_flattened());
        assert_eq!(halved, half.into());
    }
}
