//! Puts the slots of a run in an order in which none is laid in mid-air.

use super::{Brick, Run, Slot};
use crate::random::Random;

/// Layers by which a brick may be put off.
const MOST_DELAY: u32 = 2;
/// Metres. Bricks this close touch, and one must overlap another by this much to rest on it.
const CONTACT: f64 = 0.005;
/// The share of bricks in the second material.
const SECOND_VARIATION: f64 = 0.3;

pub struct Mason {
    pub bottom: f64,
    pub top: f64,
    pub courses: u32,
    /// The greatest length of a brick, and its depth.
    pub length: f64,
    pub depth: f64,
    pub displaced: f64,
    pub displacement: f64,
    pub raggedness: f64,
    pub random: Random,
}

/// A slot, and the layer with which it is laid.
type Laid = (Slot, u32);

/// `cut` changes each course, which lies between two elevations, and keeps its slots in order.
/// Returns how many bricks were left out because nothing holds them.
pub fn lay(
    run: &Run,
    mason: &mut Mason,
    mut cut: impl FnMut(&mut Vec<Slot>, [f64; 2]),
    bricks: &mut Vec<Brick>,
) -> usize {
    let rise = (mason.top - mason.bottom) / f64::from(mason.courses);
    let patterns = [0, 1].map(|layer| run.course(layer, [0.0; 2], mason.length, mason.depth));
    let (mut below, mut unheld): (Vec<Laid>, _) = (Vec::new(), 0);
    for layer in 0..mason.courses {
        let [bottom, top] = [layer, layer + 1].map(|line| mason.bottom + rise * f64::from(line));
        let mut slots = patterns[layer as usize % 2].iter().map(|&slot| Slot { bottom, top, ..slot }).collect();
        cut(&mut slots, [bottom, top]);
        let mut turns = resting(&slots, &below, layer, run, mason);
        cantilever(&slots, &mut turns);
        below = slots.iter().zip(turns).filter_map(|(&slot, turn)| Some((slot, turn?))).collect();
        unheld += slots.len() - below.len();
        bricks.extend(below.iter().map(|&(slot, turn)| mason.brick(slot, layer, turn)));
    }
    unheld
}

/// For each slot that rests on something, a turn no earlier than any brick that it rests on.
fn resting(slots: &[Slot], below: &[Laid], layer: u32, run: &Run, mason: &mut Mason) -> Vec<Option<u32>> {
    let mut first = 0;
    let turn = |slot: &Slot| {
        let draw = mason.random.unit();
        let own = layer + if draw < mason.raggedness / 3.0 { MOST_DELAY } else { u32::from(draw < mason.raggedness) };
        first += below[first..].iter().take_while(|(under, _)| under.to <= slot.from + CONTACT).count();
        let beneath = below[first..].iter().take_while(|(under, _)| under.from < slot.to - CONTACT);
        // A ring's first and last bricks rest on each other's.
        let ring = if run.ends.is_none() { run.path.length() } else { f64::INFINITY };
        let wraps = |(under, _): &&Laid| under.to - ring > slot.from + CONTACT || under.from + ring < slot.to - CONTACT;
        let beneath = beneath.chain(below.first().into_iter().chain(below.last()).filter(wraps));
        let latest = beneath.filter(|(under, _)| (under.top - slot.bottom).abs() < CONTACT).map(|laid| laid.1).max();
        latest.or((slot.bottom < mason.bottom + CONTACT).then_some(0)).map(|latest| latest.max(own))
    };
    slots.iter().map(turn).collect()
}

/// Over an opening, each brick follows its neighbour in the course.
fn cantilever(slots: &[Slot], turns: &mut [Option<u32>]) {
    let touch =
        |a: &Slot, b: &Slot| b.from - a.to < CONTACT && a.bottom < b.top - CONTACT && b.bottom < a.top - CONTACT;
    for index in (1..slots.len()).filter(|&index| touch(&slots[index - 1], &slots[index])) {
        turns[index] = turns[index].or(turns[index - 1]);
    }
    for index in (1..slots.len()).rev().filter(|&index| touch(&slots[index - 1], &slots[index])) {
        turns[index - 1] = turns[index - 1].or(turns[index]);
    }
}

impl Mason {
    fn brick(&mut self, slot: Slot, layer: u32, turn: u32) -> Brick {
        let (tone, truth, shift) = (self.random.unit(), self.random.unit(), self.random.between(-1.0, 1.0));
        let (is_displaced, length) = (truth < self.displaced, slot.line.length());
        Brick {
            layer,
            order: f64::from(turn + 1) / f64::from(self.courses + MOST_DELAY),
            variation: u8::from(tone < SECOND_VARIATION),
            center: slot.line.middle().extend(slot.bottom.midpoint(slot.top)),
            size: [length, slot.top - slot.bottom, self.depth],
            direction: slot.line.vector() / length,
            shift: if is_displaced { shift * self.displacement } else { 0.0 },
            wear: u8::from(is_displaced) + u8::from(truth < self.displaced / 2.0),
        }
    }
}
