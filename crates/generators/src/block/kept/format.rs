//! `kept` as text. Links hold it, so every version that was ever written must stay readable.
//!
//! Version 1 is `1` and then, in URL-safe base64, these numbers in LEB128, signed ones zigzagged:
//!
//! ```text
//! kept     = seed, origin, heading, perimeter, count, record…, check
//! record   = id less the last id, place less the last place (in half metres), flags, [seed], [lock]
//! flags    = hidden + 2 × has a seed of its own + 4 × locked + 8 × (place in KINDS + 1, or 0)
//! lock     = inset, rings, (points, point…)…, bytes, the options as JSON
//! ```
//!
//! Version 2 is written only where a lock has its surroundings. It starts with `2`, and each lock goes on:
//!
//! ```text
//! more  = flags, [point, lines, lines, lines, count, (is right, spot)…, [bytes, the model's name]]
//! flags = has surroundings + 2 × its kind came from the mix + 4 × has a model
//! lines = count, (spot, spot)…      its fronts, its neighbours, then the lit walls
//! spot  = the number of a corner of the lot from 1, or else 0 and a point less the lot's first corner
//! ```
//!
//! Version 3 is written only where a lock has terms. It starts with `3`, and each lock of version 2 ends with the count of
//! bytes of its terms, and those as JSON.
//!
//! Other lengths are in steps of the grid. `check` is two bytes of a hash of all before it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::Serialize;

use super::{Anchor, FrontEnd, Kept, Lock, MOST_RECORDS, PLACE_STEP, Record, Surroundings, Terms, usual_seed};
use crate::{
    Error, ErrorCode, Result,
    geometry::{
        Frame, Point, Polygon, Ring, STEPS_PER_METRE, Segment,
        input::{positions, read_ring},
        snap,
    },
    options::Options,
    plan::BuildingInput,
    random::Key,
};

/// Only ever add to the end.
const KINDS: [&str; 28] = [
    "townhouse",
    "cottage",
    "tenement",
    "shop",
    "bakery",
    "inn",
    "smithy",
    "warehouse",
    "temple",
    "guildhall",
    "bank",
    "manor",
    "keep",
    "barracks",
    "apartments",
    "office",
    "shopsAndFlats",
    "hotel",
    "school",
    "supermarket",
    "carPark",
    "house",
    "semiDetached",
    "terracedHouse",
    "bungalow",
    "courtyardHouse",
    "villageHouse",
    "taverna",
];
/// Far above any id that counting up could reach, and far enough below overflow to keep counting.
const LAST_ID: u64 = 1 << 30;
/// Points of one ring, and lines of one list: more than the largest outline can give a lot.
const MOST_POINTS: u64 = 20_000;
/// Metres from a lot to the furthest point of its surroundings: the width of the largest outline, corner to corner.
const FARTHEST: f64 = 15_000.0;

/// None for a kind that this format has no number for. It follows from the building's seed again.
pub fn remembered_kind(name: &str) -> Option<&'static str> {
    KINDS.into_iter().find(|known| *known == name)
}

pub fn encode(kept: &Kept) -> String {
    let needed = |lock: &Lock| if lock.terms.is_some() { 3 } else { 1 + u8::from(lock.surroundings.is_some()) };
    let version = kept.records.iter().flat_map(|record| &record.lock).map(needed).max().unwrap_or(1);
    let mut out = Writer(Vec::new());
    out.number(kept.seed.into());
    out.point(kept.anchor.origin, STEPS_PER_METRE);
    out.point(kept.anchor.heading, STEPS_PER_METRE);
    out.length(kept.anchor.perimeter, STEPS_PER_METRE);
    out.number(kept.records.len() as u64);
    let (mut id, mut place) = (0, Point::ZERO);
    for record in &kept.records {
        let here = super::on_step(record.place);
        out.number((record.id - id).into());
        out.point(here - place, 1.0 / PLACE_STEP);
        (id, place) = (record.id, here);
        let own_seed = record.seed != usual_seed(kept.seed, id);
        let kind = KINDS.iter().position(|&name| Some(name) == record.kind).map_or(0, |index| index as u64 + 1);
        out.number(
            u64::from(record.hidden) + 2 * u64::from(own_seed) + 4 * u64::from(record.lock.is_some()) + 8 * kind,
        );
        if own_seed {
            out.number(record.seed.into());
        }
        if let Some(lock) = &record.lock {
            out.lock(lock);
            if version >= 2 {
                out.surroundings(lock);
            }
            if version >= 3 {
                out.json(&lock.terms);
            }
        }
    }
    out.0.extend(check(&out.0));
    format!("{version}{}", URL_SAFE_NO_PAD.encode(out.0))
}

pub fn decode(text: &str) -> Result<Kept> {
    if text.starts_with(|version: char| ('4'..='9').contains(&version)) {
        let reason = "was written by a later version of Frontage; upgrade, or leave it out";
        return Err(Error::new(ErrorCode::UnsupportedVersion, "kept", reason));
    }
    let bytes = text.strip_prefix(['1', '2', '3']).and_then(|rest| URL_SAFE_NO_PAD.decode(rest).ok());
    let body = bytes.as_ref().and_then(|bytes| bytes.split_last_chunk()).filter(|(body, sum)| check(body) == **sum);
    let kept = body.and_then(|(body, _)| Reader(body).kept(text.as_bytes()[0] - b'0'));
    kept.ok_or_else(|| {
        Error::invalid("kept", "is damaged; pass an earlier result's `kept` as it came, or leave it out")
    })
}

fn check(bytes: &[u8]) -> [u8; 2] {
    (bytes.iter().fold(Key(0), |key, &byte| key.nth(byte.into())).0 as u16).to_le_bytes()
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    fn length(&mut self, metres: f64, steps_per_metre: f64) {
        let steps = (metres * steps_per_metre).round() as i64;
        self.number(((steps << 1) ^ (steps >> 63)) as u64);
    }

    fn point(&mut self, point: Point, steps_per_metre: f64) {
        self.length(point.x, steps_per_metre);
        self.length(point.y, steps_per_metre);
    }

    fn lock(&mut self, lock: &Lock) {
        self.length(lock.inset, STEPS_PER_METRE);
        self.number(lock.lot.rings().count() as u64);
        for ring in lock.lot.rings() {
            self.number(ring.len() as u64);
            ring.iter().for_each(|&point| self.point(point, STEPS_PER_METRE));
        }
        self.json(&lock.options);
    }

    fn json(&mut self, data: &impl Serialize) {
        let text = serde_json::to_vec(data).expect("a lock is plain data");
        self.number(text.len() as u64);
        self.0.extend(text);
    }

    fn surroundings(&mut self, lock: &Lock) {
        let Some(Surroundings { at, fronts, neighbours, lit_walls, ends, model, is_mixed }) = &lock.surroundings else {
            return self.number(0);
        };
        let corners = &lock.lot.outer;
        self.number(1 + 2 * u64::from(*is_mixed) + 4 * u64::from(model.is_some()));
        self.point(*at, STEPS_PER_METRE);
        for lines in [fronts, neighbours, lit_walls] {
            self.number(lines.len() as u64);
            lines.iter().flat_map(|line| [line.a, line.b]).for_each(|end| self.spot(end, corners));
        }
        self.number(ends.len() as u64);
        for end in ends {
            self.number(end.is_right.into());
            self.spot(end.at, corners);
        }
        if let Some(name) = model {
            self.number(name.len() as u64);
            self.0.extend(name.bytes());
        }
    }

    fn spot(&mut self, point: Point, corners: &[Point]) {
        let corner = corners.iter().position(|&corner| corner == point);
        self.number(corner.map_or(0, |index| index as u64 + 1));
        if corner.is_none() {
            self.point(point - corners[0], STEPS_PER_METRE);
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn kept(&mut self, version: u8) -> Option<Kept> {
        let seed = self.number()?.try_into().ok()?;
        let (origin, heading) = (self.point(STEPS_PER_METRE)?, self.point(STEPS_PER_METRE)?);
        let anchor = Anchor { origin, heading, perimeter: self.length(STEPS_PER_METRE)? };
        let (mut records, mut id, mut place) = (Vec::new(), 0, Point::ZERO);
        for _ in 0..self.number().filter(|&count| count <= MOST_RECORDS as u64)? {
            id += self.number().filter(|&step| step > 0 && step <= LAST_ID - u64::from(id))? as u32;
            place += self.point(1.0 / PLACE_STEP)?;
            let flags = self.number()?;
            let kind = if flags < 8 { None } else { Some(*KINDS.get(usize::try_from(flags / 8 - 1).ok()?)?) };
            let seed = if flags & 2 == 0 { usual_seed(seed, id) } else { self.number()?.try_into().ok()? };
            let lock = if flags & 4 == 0 { None } else { Some(self.lock(version)?) };
            records.push(Record { id, place, seed, kind, hidden: flags & 1 != 0, lock, locked_at: None });
        }
        self.0.is_empty().then_some(Kept::new(seed, anchor, records))
    }

    fn number(&mut self) -> Option<u64> {
        let last = self.0.iter().take(9).position(|byte| byte & 0x80 == 0)?;
        let bytes = self.0.split_off(..=last)?;
        Some(bytes.iter().rev().fold(0, |value, byte| value << 7 | u64::from(byte & 0x7f)))
    }

    fn length(&mut self, steps_per_metre: f64) -> Option<f64> {
        self.number().map(|zigzag| ((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64)) as f64 / steps_per_metre)
    }

    fn point(&mut self, steps_per_metre: f64) -> Option<Point> {
        Some(Point::new(self.length(steps_per_metre)?, self.length(steps_per_metre)?))
    }

    /// A link can hold anything, so this is checked like any other input.
    fn lock(&mut self, version: u8) -> Option<Lock> {
        let inset = self.length(STEPS_PER_METRE).filter(|inset| (0.0..=100.0).contains(inset))?;
        let mut rings = (0..self.number()?).map(|_| self.ring()).collect::<Option<Vec<Ring>>>()?.into_iter();
        let lot = Polygon::new(rings.next()?, rings.collect());
        let size = usize::try_from(self.number()?).ok()?;
        let read = BuildingInput::read(serde_json::from_slice(self.0.split_off(..size)?).ok()?).ok()?;
        let options = read.ruled();
        options.check_limits().ok()?;
        let flags = if version >= 2 { self.number()? } else { 0 };
        let surroundings = if flags == 0 { None } else { Some(self.surroundings(flags, &lot.outer)?) };
        let terms: Option<Terms> = if version >= 3 { serde_json::from_str(&self.text()?).ok()? } else { None };
        terms.iter().try_for_each(|it| it.siting.check_limits().and_then(|()| it.zoning.check_limits())).ok()?;
        Some(Lock { lot, options, inset, terms, surroundings })
    }

    fn surroundings(&mut self, flags: u64, corners: &[Point]) -> Option<Surroundings> {
        let at = self.point(STEPS_PER_METRE)?;
        let fronts = self.lines(corners)?;
        let neighbours = self.lines(corners)?;
        let lit_walls = self.lines(corners)?;
        let count = self.count()?;
        let end = |_| Some(FrontEnd { is_right: self.number()? == 1, at: self.spot(corners)? });
        let ends = (0..count).map(end).collect::<Option<_>>()?;
        let model = if flags & 4 == 0 { None } else { Some(self.text()?) };
        Some(Surroundings { at, fronts, neighbours, lit_walls, ends, model, is_mixed: flags & 2 != 0 })
    }

    fn lines(&mut self, corners: &[Point]) -> Option<Vec<Segment>> {
        (0..self.count()?).map(|_| Some(Segment::new(self.spot(corners)?, self.spot(corners)?))).collect()
    }

    fn spot(&mut self, corners: &[Point]) -> Option<Point> {
        match usize::try_from(self.number()?).ok()? {
            0 => self.point(STEPS_PER_METRE).filter(|way| way.length() < FARTHEST).map(|way| snap(corners[0] + way)),
            corner => corners.get(corner - 1).copied(),
        }
    }

    fn text(&mut self) -> Option<String> {
        let size = usize::try_from(self.number()?).ok()?;
        String::from_utf8(self.0.split_off(..size)?.to_vec()).ok()
    }

    fn count(&mut self) -> Option<u64> {
        self.number().filter(|&count| count <= MOST_POINTS)
    }

    fn ring(&mut self) -> Option<Ring> {
        let count = self.count()?;
        let points = (0..count).map(|_| self.point(STEPS_PER_METRE)).collect::<Option<Ring>>()?;
        read_ring(&positions(&points), Frame::at(Point::ZERO), "").ok().map(|_| points)
    }
}
