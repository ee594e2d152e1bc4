//! Sorts and compares numbers. The standard sort is compiled anew for each closure, at several kilobytes of wasm a time.

/// Up to this many items are sorted in place, without allocating.
const FEW: usize = 6;

pub trait SortByNumber<T> {
    /// Least first; equals keep their order.
    fn sort_by_number(&mut self, number: impl Fn(&T) -> f64);
}

impl<T> SortByNumber<T> for [T] {
    fn sort_by_number(&mut self, number: impl Fn(&T) -> f64) {
        if self.len() <= FEW {
            for next in 1..self.len() {
                let (own, mut at) = (number(&self[next]), next);
                while at > 0 && number(&self[at - 1]).total_cmp(&own).is_gt() {
                    self.swap(at - 1, at);
                    at -= 1;
                }
            }
        } else {
            let mut ranks: Vec<(f64, usize)> = self.iter().map(number).zip(0..).collect();
            into_swaps(&mut ranks);
            ranks.into_iter().enumerate().for_each(|(place, (_, other))| self.swap(place, other));
        }
    }
}

/// `f64::max` and `f64::min` mind NaN, which makes each a call in wasm. These are for innermost loops.
pub trait Limited {
    fn at_least(self, limit: Self) -> Self;
    fn at_most(self, limit: Self) -> Self;
}

impl Limited for f64 {
    fn at_least(self, limit: f64) -> f64 {
        if self > limit { self } else { limit }
    }

    fn at_most(self, limit: f64) -> f64 {
        if self < limit { self } else { limit }
    }
}

/// Sorts numbers with their indices, then turns each index into where its item is once the earlier ones are in place.
fn into_swaps(ranks: &mut [(f64, usize)]) {
    ranks.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    for place in 0..ranks.len() {
        while ranks[place].1 < place {
            ranks[place].1 = ranks[ranks[place].1].1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SortByNumber;
    use crate::random::Key;

    #[test]
    fn agrees_with_the_stable_sort() {
        for length in 0..60 {
            let random = &mut Key(length).stream();
            let mut ours: Vec<(f64, u64)> = (0..length).map(|index| (random.below(9) as f64 - 4.0, index)).collect();
            let mut standard = ours.clone();
            ours.sort_by_number(|item| item.0);
            standard.sort_by(|a, b| a.0.total_cmp(&b.0));
            assert_eq!(ours, standard);
        }
    }
}
