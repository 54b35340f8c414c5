//! Sets of up to 64 small numbers, as the hot loops keep them.

/// The indices of the bits that are set, from the lowest.
#[inline]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % 64);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
