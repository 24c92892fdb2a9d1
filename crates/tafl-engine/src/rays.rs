/// For each way along a line from `at`: how many squares are empty, and what ends them. That is 0
/// for the edge, 1 for a piece of the first mask and 2 for one of the second.
#[inline(always)]
pub fn rays(masks: [u32; 2], size: u32, at: u32) -> [(usize, usize); 2] {
    // One bit up, with a wall at both ends, so that every ray ends somewhere.
    let (first, second, at) = (masks[0] << 1, masks[1] << 1, at + 1);
    let blocked = first | second | 1 | 2 << size;
    let ray = |stop: u32| {
        let end = (first >> stop & 1) + 2 * (second >> stop & 1);
        (stop.abs_diff(at) as usize - 1, end as usize)
    };
    [
        ray((blocked & ((1 << at) - 1) | 1).ilog2()),
        ray((blocked & u32::MAX << at << 1).trailing_zeros()),
    ]
}
