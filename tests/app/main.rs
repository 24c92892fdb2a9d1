//! The whole game without a window or a GPU, driven through raw input.

mod bench;
mod clipping;
mod computer;
mod daily;
mod driver;
mod effects;
mod endurance;
mod failures;
mod imports;
mod input;
mod keyboard;
mod layout;
mod leaderboard;
mod learning;
mod library;
mod monkey;
mod panels;
mod places;
mod pointers;
mod records;
mod review;
mod routes;
mod saving;
mod slips;
mod variants;
mod view3d;
