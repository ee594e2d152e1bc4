//! Doors and windows. Each is cut from both faces of its wall, lined, and then dressed from the kit.

use super::{Builder, FLOORING};
use crate::{
    geometry::{Segment, direction, ring},
    plan::{BuildingPlan, Door, DoorKind, DoorMaterial, Quad, Style, Window, WindowKind},
    scene::{
        Color, Part,
        drawing::{Panel, Tag},
        ground::STREET_DROP,
        kit, palette,
    },
};

/// Metres from the outer face back to the glass, or to a shut door.
const RECESS: f64 = 0.13;
const LEAF_THICKNESS: f64 = 0.07;
/// Degrees that an inner door stands open, which shows the way through from above.
const AJAR: f64 = 80.0;

/// A hole through a wall.
#[derive(Clone, Copy)]
struct Opening {
    /// On the outer face; in an inner wall, on the face that a door opens away from.
    front: Panel,
    depth: f64,
    tag: Tag,
}

impl Builder<'_> {
    /// Without `inside`, only those that show from outdoors.
    pub(super) fn add_openings(&mut self, plan: &BuildingPlan, inside: bool) {
        for (index, floor) in plan.floors.iter().enumerate() {
            for window in &floor.windows {
                let (sill, tag) = (floor.elevation + window.sill, Part::Window.on(index));
                let opening = self.pierce(self.local_quad(&window.polygon), sill, window.height, tag);
                self.line_outer(opening, inside);
                self.dress_window(opening, window);
            }
            let is_terrace = |id| floor.rooms.iter().any(|room| room.id == id && room.purpose == "terrace");
            for door in &floor.doors {
                let is_outer = door.from.is_none_or(is_terrace) || is_terrace(door.to);
                let mut quad = self.local_quad(&door.polygon);
                quad.rotate_left(if is_terrace(door.to) { 2 } else { 0 });
                let (bottom, tag) = (floor.elevation + FLOORING, Part::Door.on(index));
                if is_outer {
                    let opening = self.pierce(quad, bottom, door.height, tag);
                    self.line_outer(opening, inside);
                    self.dress_outer_door(opening, door, inside);
                } else if inside {
                    let opening = self.pierce(quad, bottom, door.height, tag);
                    self.hang_inner_door(opening, door);
                }
            }
        }
    }

    fn pierce(&mut self, quad: Quad, bottom: f64, height: f64, tag: Tag) -> Opening {
        let [front, back] = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, bottom + height));
        let depth = quad[1].distance(quad[2]);
        self.cuts.extend([front, back]);
        Opening { front, depth, tag }
    }

    /// Like the outer wall as far as the glass or the door, and like the room behind that.
    fn line_outer(&mut self, Opening { front, depth, tag }: Opening, inside: bool) {
        let change = if inside { RECESS.min(depth / 2.0) + 0.025 } else { depth };
        self.drawing.place(tag, kit::REVEAL, front.filled(0.0, change), self.palette.wall);
        self.drawing.place(tag, kit::REVEAL, front.filled(change, depth), palette::INNER_WALL);
    }

    fn dress_window(&mut self, opening: Opening, window: &Window) {
        let Opening { front, depth, tag } = opening;
        let recess = RECESS.min(depth / 2.0);
        self.drawing.place(tag, kit::GLASS, front.filled(recess + 0.015, recess + 0.035), Color::WHITE);
        let (frame, color) = match window.kind {
            WindowKind::ArrowSlit => return,
            WindowKind::Small => (kit::SMALL_FRAME, self.palette.frame),
            WindowKind::Casement | WindowKind::Bay => (kit::CASEMENT_FRAME, self.palette.frame),
            WindowKind::Shopfront => (kit::SHOP_FRAME, self.palette.door.shade(1.15)),
            WindowKind::Lancet => (kit::LANCET_FRAME, self.palette.plinth),
        };
        self.drawing.place(tag, frame, front.filled(recess, recess + 0.05), color);
        let sill = front.widened(0.08, 0.08).between(front.bottom - 0.08, front.bottom + 0.015);
        self.drawing.place(tag, kit::TRIM, sill.filled(-0.08, recess), self.palette.trim);
        if window.kind == WindowKind::Lancet {
            let head = front.between((front.top - 0.8 * front.base.length()).max(front.bottom), front.top);
            self.drawing.place(tag, kit::ARCH, head.filled(0.0, recess + 0.06), self.palette.wall);
        } else {
            self.add_surround(opening);
        }
    }

    fn dress_outer_door(&mut self, opening: Opening, door: &Door, inside: bool) {
        let Opening { front, depth, tag } = opening;
        let recess = RECESS.min(depth / 2.0);
        for leaf in leaves(front.base, door.kind) {
            // A leaf that is hinged on the right is turned round, which puts its thickness on the other side.
            let near = if leaf.vector().dot(front.base.vector()) > 0.0 { recess } else { -recess - LEAF_THICKNESS };
            let transform = Panel { base: leaf, ..front }.filled(near, near + LEAF_THICKNESS);
            self.drawing.place(tag, kit::LEAF, transform, leaf_color(door, self.palette.door));
        }
        if door.kind == DoorKind::Arch && !inside {
            self.drawing.place(tag, kit::WALL, front.filled(depth, depth + 1.0), palette::GLOOM);
        }
        let step = front.widened(0.12, 0.12).between(front.bottom - STREET_DROP, front.bottom + 0.03);
        self.drawing.place(tag, kit::TRIM, step.filled(-0.35, recess), self.palette.plinth.shade(1.1));
        self.add_surround(opening);
    }

    fn hang_inner_door(&mut self, Opening { front, depth, tag }: Opening, door: &Door) {
        self.drawing.place(tag, kit::REVEAL, front.filled(0.0, depth), palette::JOINERY);
        let back = front.base.map(|end| end + front.base.inward() * depth);
        for (shut, swing) in leaves(back, door.kind).into_iter().zip([AJAR, -AJAR]) {
            let open = Segment::new(shut.a, shut.a + direction(swing).rotate(shut.vector()));
            let near = if swing > 0.0 { -LEAF_THICKNESS } else { 0.0 };
            let transform = Panel { base: open, ..front }.filled(near, near + LEAF_THICKNESS);
            self.drawing.place(tag, kit::LEAF, transform, leaf_color(door, palette::JOINERY));
        }
    }

    /// A lintel, and jambs too where the wall is not masonry.
    fn add_surround(&mut self, Opening { front, tag, .. }: Opening) {
        let (jamb, proud, length) = (0.11, 0.03, front.base.length());
        let lintel = front.widened(jamb, jamb).between(front.top, front.top + 0.17);
        self.drawing.place(tag, kit::TRIM, lintel.filled(-proud - 0.015, 0.0), self.palette.trim);
        if matches!(self.shell.style, Style::Timber | Style::Plaster) {
            for start in [-jamb, length] {
                let post = Panel { base: front.base.part(start, start + jamb), ..front };
                self.drawing.place(tag, kit::TRIM, post.filled(-proud, 0.0), self.palette.trim);
            }
        }
    }
}

/// Each leaf when shut, from its hinge.
fn leaves(across: Segment, kind: DoorKind) -> Vec<Segment> {
    match kind {
        DoorKind::Single => vec![across],
        DoorKind::Double => [across.a, across.b].map(|hinge| Segment::new(hinge, across.middle())).to_vec(),
        DoorKind::Arch => Vec::new(),
    }
}

fn leaf_color(door: &Door, wood: Color) -> Color {
    if door.material == DoorMaterial::Metal { palette::IRON } else { wood }
}
