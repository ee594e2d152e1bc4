//! Edits to furniture. The first one in a room pins all its pieces, so that the others stay where they are.

use super::{Editor, named, needed};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, direction, ring},
    plan::{
        Furniture, LayoutPiece,
        furniture::{is_hearth, rect::Rect},
        layout::{ground_of, points, stored_piece},
    },
};

/// Metres from a wall within which a new piece is pushed back against it.
const NEAR_WALL: f64 = 0.35;
/// Metres by which a piece may reach into a wall or a hearth, which allows for its rounding.
const SLACK: f64 = 0.005;

impl<'a> Editor<'a> {
    /// The pieces of a room, which are pinned as they stand if they were not yet.
    pub(super) fn pinned(&mut self, room: usize) -> &mut Vec<LayoutPiece> {
        let (floor, id) = (self.floor, self.floor.rooms[room].id);
        let movable = floor.furniture.iter().filter(|piece| piece.room == id && !is_hearth(piece.kind));
        self.own().rooms[room].furniture.get_or_insert_with(|| movable.map(stored_piece).collect())
    }

    /// Removes the pinned pieces that a wall now runs through.
    pub(super) fn drop_stray_pieces(&mut self) {
        let library = &self.shell.library;
        let mut lost = Vec::new();
        for room in &mut self.own().rooms {
            let (floor, mut solids) = (Polygon::from(points(&room.polygon)), Vec::<Rect>::new());
            let Some(pieces) = &mut room.furniture else { continue };
            pieces.retain(|piece| {
                let Some((ground, is_solid)) = ground_of(piece, library) else { return true };
                let is_clear = !is_solid || !solids.iter().any(|other| other.overlaps(ground.grown(-SLACK, -SLACK)));
                let fits = is_clear && floor.holds_convex(&ground.quad(), SLACK);
                solids.extend((fits && is_solid).then_some(ground));
                lost.extend((!fits).then(|| format!("The {} is removed, since it no longer has a place", piece.kind)));
                fits
            });
        }
        self.removed.extend(lost);
    }

    fn stand(&mut self, piece: &Furniture, room: usize) -> Result<()> {
        let ground = Rect::of(&piece.polygon).grown(-SLACK, -SLACK);
        let mut hearths = self.floor.furniture.iter().filter(|other| other.solid && is_hearth(other.kind));
        if let Some(hearth) = hearths.find(|hearth| piece.solid && Rect::of(&hearth.polygon).overlaps(ground)) {
            let reason =
                format!("the {} overlaps the {} in {}", piece.kind, hearth.kind, named(&self.floor.rooms[room]));
            return Err(Error::does_not_fit("to", reason));
        }
        self.pinned(room).push(stored_piece(piece));
        Ok(())
    }

    pub(super) fn add_furniture(&mut self) -> Result<()> {
        let (at, kind) = (self.local(self.edit.at, "at")?, needed(self.edit.furniture.as_deref(), "furniture")?);
        let unknown =
            || Error::invalid("furniture", format!("there is no furniture {kind:?}; use a kind such as \"table\""));
        let usual = self.shell.library.furniture.piece(kind).filter(|_| !is_hearth(kind)).ok_or_else(unknown)?;
        let index = self.room_at(at, "at")?;
        let room = &self.floor.rooms[index];
        let wall = ring::edges(&room.polygon)
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .expect("a room has walls");
        let half = usual.size / 2.0;
        let centre = if usual.base > 0.0 || wall.distance(at) < half.y + NEAR_WALL {
            let along = wall.direction().dot(at - wall.a).min(wall.length() - half.x).max(half.x);
            wall.part(0.0, along).b + wall.inward() * (half.y + SLACK)
        } else {
            at
        };
        let ground = Rect { centre, along: direction(self.edit.turn.unwrap_or(0.0)).rotate(wall.direction()), half };
        // A candle or a book goes on whatever stands there.
        let under = self.floor.furniture.iter().find(|other| other.solid && ring::contains(&other.polygon, at));
        let (ground, base) = match under.filter(|_| !usual.solid && usual.base == 0.0 && usual.size.max_element() < 1.0)
        {
            Some(under) => (Rect { centre: at, ..ground }, under.height),
            None => (ground, usual.base),
        };
        let piece = Furniture {
            kind: usual.kind,
            room: room.id,
            polygon: ground.quad(),
            base,
            height: usual.height,
            solid: usual.solid,
        };
        self.stand(&piece, index)
    }

    /// Takes the picked piece out of its room, with what stands on it, and returns them with that piece first.
    fn lift(&mut self) -> Result<Vec<&'a Furniture>> {
        let (floor, number) = (self.floor, needed(self.edit.piece, "piece")?);
        let piece = floor
            .furniture
            .get(number as usize)
            .ok_or_else(|| Error::invalid("piece", format!("there is no piece {number} on this floor")))?;
        if is_hearth(piece.kind) {
            return Err(Error::does_not_fit(
                "piece",
                format!("the {} is part of a chimney, and stays with it", piece.kind),
            ));
        }
        let rides = |other: &&Furniture| {
            let is_on_top = piece.solid && !other.solid && (other.base - piece.height).abs() < 0.05;
            is_on_top && ring::contains(&piece.polygon, Rect::of(&other.polygon).centre)
        };
        let lifted: Vec<&Furniture> = [piece].into_iter().chain(floor.furniture.iter().filter(rides)).collect();
        let room = self.index_of(Some(piece.room), "piece")?;
        let staying = floor.furniture.iter().filter(|other| other.room == piece.room && !is_hearth(other.kind));
        let staying = staying.filter(|&other| !lifted.iter().any(|&it| std::ptr::eq(it, other)));
        self.own().rooms[room].furniture = Some(staying.map(stored_piece).collect());
        Ok(lifted)
    }

    pub(super) fn move_furniture(&mut self) -> Result<()> {
        let lifted = self.lift()?;
        let from = Rect::of(&lifted[0].polygon).centre;
        let to = self.edit.to.map_or(Ok(from), |to| self.local(Some(to), "to"))?;
        let (room, turn) = (self.room_at(to, "to")?, direction(self.edit.turn.unwrap_or(0.0)));
        let moved = |corner: Point| to + turn.rotate(corner - from);
        lifted
            .into_iter()
            .try_for_each(|piece| self.stand(&Furniture { polygon: piece.polygon.map(moved), ..piece.clone() }, room))
    }

    pub(super) fn remove_furniture(&mut self) -> Result<()> {
        self.lift().map(drop)
    }

    pub(super) fn reroll_furniture(&mut self) -> Result<()> {
        let index = self.index_of(self.edit.room, "room")?;
        let room = &mut self.own().rooms[index];
        (room.reroll, room.furniture) = (room.reroll.wrapping_add(1), None);
        Ok(())
    }
}
