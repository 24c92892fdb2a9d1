use tafl_engine::Step;

/// Who makes the moves of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// A person at this device.
    Local,
    Engine(Step),
    /// The moves come from elsewhere, such as a lesson's script.
    Remote,
}
