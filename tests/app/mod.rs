//! The whole game without a window or a GPU, driven through raw input.

mod bench;
mod computer;
mod driver;
mod effects;
mod keyboard;
mod layout;
mod panels;
mod pointers;
mod records;
mod saving;
mod solid;
mod variants;
