//! The fast path for long runs of ordinary numbers.
//!
//! Stage one classifies 64 bytes at a time into bit masks, checks the punctuation
//! with arithmetic on those masks, and sets aside the 8 bytes that end each number.
//! Stage two converts those words four at a time.
//!
//! It explains nothing. At anything unusual (a long number, a plus sign, a wide
//! character, an error) it stops, and the scalar reader takes over from there.

use bytemuck::cast;
use wide::{i8x16, i16x8, i32x4, i32x8, u16x8, u64x2};

/// Bytes before the unread text that [`Scanner::scan`] needs to see.
pub const HISTORY: usize = WORD;
const WORD: usize = 8;
const BLOCK: usize = 64;
/// The most numbers that one block can hold.
pub const PER_BLOCK: usize = BLOCK / 2;
/// Numbers per scan: few enough that both stages work in the first-level cache.
const BATCH: usize = 1024;

/// What stands between the numbers. Scans start and end right after a number.
#[derive(Clone, Copy, Debug)]
pub enum Gaps {
    /// `1 2 3`
    Spaces,
    /// `1, 2, 3`
    Commas,
    /// `1, 2], [3, 4`, with these brackets. Scans start and end after a pair's second number.
    Pairs { open: u8, close: u8 },
}

pub struct Scanner {
    words: [u64; BATCH + PER_BLOCK],
    values: [i32; BATCH + PER_BLOCK],
}

impl Scanner {
    pub fn new() -> Box<Scanner> {
        Box::new(Scanner { words: [0; _], values: [0; _] })
    }

    /// Reads up to `most` numbers from `text[HISTORY..]`, and returns them with the
    /// number of bytes that they took. A minus sign stops it unless `signed`.
    pub fn scan(
        &mut self,
        text: &[u8],
        gaps: Gaps,
        signed: bool,
        most: usize,
    ) -> (&mut [i32], usize) {
        let (count, length) = run_best(self, text, gaps, signed, most);
        (&mut self.values[..count], length)
    }

    #[inline(always)]
    fn run<const SIGNED: bool>(&mut self, text: &[u8], gaps: Gaps, most: usize) -> (usize, usize) {
        let (mut count, mut start, mut length) = (0, 0, 0);
        while count < BATCH && count + PER_BLOCK <= most {
            let Some(window) = text[start..].first_chunk::<{ HISTORY + BLOCK }>() else { break };
            let block = Block::new::<SIGNED>(window);
            let Some(vetted_length) = block.well_punctuated(gaps) else { break };
            let vetted = (1 << vetted_length) - 1;
            // A bit on the byte after each number.
            let mut ends = (block.numbers << 1) & !block.numbers & (vetted << 1);
            if ends == 0 || block.misshapen_numbers() & vetted != 0 {
                break;
            }
            length = start + ends.ilog2() as usize;
            // Not `length`: this is known much sooner, so the next block can be under way.
            start += vetted_length as usize;
            let words = &mut self.words[count..][..PER_BLOCK];
            count += ends.count_ones() as usize;
            // Whole groups, so that the loop's length is nearly always the same. The
            // surplus words are overwritten or ignored.
            for group in words.as_chunks_mut::<4>().0 {
                for word in group {
                    let end = ends.trailing_zeros() as usize;
                    *word = u64::from_be_bytes(std::array::from_fn(|byte| window[end + byte]));
                    ends &= ends.wrapping_sub(1);
                }
                if ends == 0 {
                    break;
                }
            }
        }
        let groups = self.words.as_chunks().0.iter().zip(self.values.as_chunks_mut().0);
        for (words, values) in groups.take(count.div_ceil(4)) {
            *values = convert::<SIGNED>(*words);
        }
        (count, length)
    }
}

/// Each combination gets a loop of its own, with the others' tests compiled out. All are
/// compiled a second time for newer processors, and the right set is picked at run time.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+movbe"))]
fn run_best(
    scanner: &mut Scanner,
    text: &[u8],
    gaps: Gaps,
    signed: bool,
    most: usize,
) -> (usize, usize) {
    match (gaps, signed) {
        (Gaps::Spaces, false) => scanner.run::<false>(text, Gaps::Spaces, most),
        (Gaps::Spaces, true) => scanner.run::<true>(text, Gaps::Spaces, most),
        (Gaps::Commas, false) => scanner.run::<false>(text, Gaps::Commas, most),
        (Gaps::Commas, true) => scanner.run::<true>(text, Gaps::Commas, most),
        (Gaps::Pairs { .. }, _) => scanner.run::<false>(text, gaps, most),
    }
}

/// 64 bytes, and masks with a bit per byte, the first byte lowest.
struct Block {
    lanes: [i8x16; 4],
    spaces: u64,
    minuses: u64,
    /// Digits and minus signs.
    numbers: u64,
}

impl Block {
    #[inline(always)]
    fn new<const SIGNED: bool>(window: &[u8; HISTORY + BLOCK]) -> Block {
        let lanes: [i8x16; 4] = bytemuck::pod_read_unaligned(&window[HISTORY..]);
        let spaces = mask(lanes, |lane| equal(lane, b' ') | between(lane, b'\t', b'\r'));
        let minuses = if SIGNED { mask(lanes, |lane| equal(lane, b'-')) } else { 0 };
        let digits = mask(lanes, |lane| between(lane, b'0', b'9'));
        Block { lanes, spaces, minuses, numbers: digits | minuses }
    }

    /// Bits inside numbers that are longer than a word, or have a stray minus sign.
    #[inline(always)]
    fn misshapen_numbers(&self) -> u64 {
        let pairs = self.numbers & self.numbers >> 1;
        let fours = pairs & pairs >> 2;
        let nines = fours & fours >> 4 & self.numbers >> 8;
        let digits = self.numbers & !self.minuses;
        nines | self.minuses & (self.numbers << 1 | !(digits >> 1))
    }

    /// How many leading bytes hold nothing but numbers and the right gaps, if any do.
    #[inline(always)]
    fn well_punctuated(&self, gaps: Gaps) -> Option<u32> {
        match gaps {
            Gaps::Spaces => {
                self.spaces.checked_ilog2().filter(|_| self.spaces | self.numbers == u64::MAX)
            }
            Gaps::Commas => self.repeating(*b",#"),
            Gaps::Pairs { open, close } => self.repeating([close, b',', open, b'#', b',', b'#']),
        }
    }

    /// Where the last `unit[0]` is, if the bytes before it repeat `unit`, in which `#` is a number.
    ///
    /// A marker starts on every `unit[0]`, and all step through the unit together. One
    /// that meets the wrong byte dies, so the rest land on the next `unit[0]` only
    /// if all is well. Adding a marker to a run of ones carries it past the run.
    #[inline(always)]
    fn repeating<const N: usize>(&self, unit: [u8; N]) -> Option<u32> {
        let past = |markers: u64, run: u64| markers.wrapping_add(run) & !run;
        let leads = mask(self.lanes, |lane| equal(lane, unit[0]));
        let last = leads.checked_ilog2()?;
        let mut markers = leads ^ 1 << last;
        for symbol in unit {
            let after = match symbol {
                b'#' => past(markers & self.numbers, self.numbers),
                _ => (markers & mask(self.lanes, |lane| equal(lane, symbol))) << 1,
            };
            markers = past(after, self.spaces);
        }
        (markers | past(1, self.spaces) == leads).then_some(last)
    }
}

#[inline(always)]
fn mask(lanes: [i8x16; 4], test: impl Fn(i8x16) -> i8x16) -> u64 {
    let bits = |lane: usize| u64::from(test(lanes[lane]).to_bitmask()) << (16 * lane);
    bits(0) | bits(1) | bits(2) | bits(3)
}

#[inline(always)]
fn equal(lane: i8x16, byte: u8) -> i8x16 {
    lane.simd_eq(i8x16::splat(byte as i8))
}

/// Shifts `least` to the lowest signed byte, so that one comparison tests both ends.
#[inline(always)]
fn between(lane: i8x16, least: u8, most: u8) -> i8x16 {
    let shifted = lane + i8x16::splat(0x80u8.wrapping_sub(least) as i8);
    shifted.simd_lt(i8x16::splat(i8::MIN + 1 + (most - least) as i8))
}

/// The values of four words, each of which holds a number's last digit in its lowest byte.
#[inline(always)]
fn convert<const SIGNED: bool>(words: [u64; 4]) -> [i32; 4] {
    let halves: [i8x16; 2] = cast(words);
    let [(first, first_signs), (second, second_signs)] = halves.map(|bytes| {
        let is_digit: u64x2 = cast(between(bytes, b'0', b'9'));
        // Adding 1 carries through the lowest run of digits, and stops on the byte before the
        // number.
        let carried = is_digit + u64x2::splat(1);
        let digits: u16x8 =
            cast(cast::<_, u64x2>(bytes & i8x16::splat(0x0f)) & is_digit & !carried);
        let twos: i16x8 = cast((digits * u16x8::splat(1 << 8 | 10)) >> 8);
        let fours = twos.dot(i16x8::from_array([1, 100, 1, 100, 1, 100, 1, 100]));
        (fours, cast::<u64x2, i32x4>(cast::<_, u64x2>(equal(bytes, b'-')) & carried))
    });
    let narrow = |halves: [i32x4; 2]| i16x8::from_i32x8_saturate(cast::<_, i32x8>(halves));
    let values = narrow([first, second])
        .dot(i16x8::from_array([1, 10_000, 1, 10_000, 1, 10_000, 1, 10_000]));
    if !SIGNED {
        return values.to_array();
    }
    let positive = cast::<_, i32x4>(narrow([first_signs, second_signs])).simd_eq(i32x4::splat(0));
    (positive - (values ^ positive)).to_array()
}
