//! The roofs of a shell: which of its masses share one, and what each does at every wall.

use super::shell::{Facing, Mass, MassRole, Shell, Top};
use crate::{
    Warning,
    geometry::{Point, Point3, Polygon, Ring, Segment, TOUCH, boolean, ring, snap_value},
    kit::Material,
    order::SortByNumber,
    roof::{self, Design, Face, FaceKind, Layers, Rise, Role, Roof, RoofForm, Shaping},
};

/// Metres of wall between the top floor and a pitched roof, which keep its eaves off the windows. A roof is drawn
/// at least this much higher than its faces are given.
pub const KNEE: f64 = 0.36;
/// Metres that a jetty stands out.
pub const JETTY: f64 = 0.3;
/// Metres, square to the slope. It is more than a cornice stands proud, so none pokes through at any pitch.
pub const THICKNESS: f64 = 0.16;
pub const THATCH_THICKNESS: f64 = 0.34;
/// Metres past the walls, at the eaves of a bay or a spire.
const SMALL_OVERHANG: f64 = 0.2;
/// For a pitch of 45°, which a house 10 m deep may have in full; one 20 m deep gets 32°.
const RISE: Rise = Rise { fixed: 3.75, per_metre: 0.25, most: 12.0 };
const SPIRE_RISE: Rise = Rise { fixed: 16.0, per_metre: 0.0, most: 16.0 };
/// Degrees.
const SPIRE_PITCH: f64 = 74.0;
/// Metres that a dome or an onion may rise, which is more than other roofs, since it is meant to be seen from afar.
const CUPOLA_RISE: f64 = 30.0;
/// Metres by which a roof may miss the height that it was given, without a warning.
const CLOSE_ENOUGH: f64 = 0.02;
/// Metres from the top of a taller wall down to the ridge of a roof that runs into it, which clears its eaves.
const UNDER_EAVES: f64 = 0.7;
/// Metres. The roof does not come down to a shorter gap between two party walls.
const SHORTEST_EAVE: f64 = 2.0;
/// Metres. Masses whose walls are this close are joined there.
const JOINED: f64 = 5.0 * TOUCH;

/// In the shell's own frame, with absolute elevations.
#[derive(Clone, Debug, Default)]
pub struct Roofing {
    pub roofs: Vec<MassRoof>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
pub struct MassRoof {
    /// The index of the mass. Joined masses of one height share a pitched roof, which goes by the first of them.
    pub mass: usize,
    pub roof: Roof,
}

pub fn roof_shell(shell: &Shell) -> Roofing {
    let mut roofing = Roofing::default();
    for (index, mass) in shell.masses.iter().enumerate() {
        let base = shell.levels[mass.storeys];
        match mass.top {
            Top::Terrace | Top::Covered => {}
            Top::Battlements | Top::Roof { form: RoofForm::Flat, .. } => {
                roofing.roofs.push(MassRoof { mass: index, roof: roof::flat(&mass.outline, base) });
            }
            Top::Spire => {
                let overhang = if mass.facings.contains(&Facing::Party) { 0.0 } else { SMALL_OVERHANG };
                let design = Design {
                    form: RoofForm::Hip,
                    shaping: Shaping::default(),
                    base,
                    pitch: SPIRE_PITCH,
                    overhang,
                    rise: SPIRE_RISE,
                    layers: Layers::default(),
                };
                roofing.add(index, &mass.outline, &vec![Role::Eave; mass.facings.len()], &design);
            }
            Top::Roof { .. } if shell.masses[..index].iter().any(|other| share_roof(shell, mass, other)) => {}
            Top::Roof { .. } => roofing.add_level(shell, mass),
        }
    }
    roofing
}

impl Roofing {
    /// Every face in the caller's coordinates.
    pub fn faces_in_world(&self, shell: &Shell) -> Vec<Vec<Point3>> {
        let place = |corner: &Point3| shell.frame.to_world(corner.truncate()).extend(corner.z);
        let faces = self.roofs.iter().flat_map(|each| each.outer_faces(shell));
        faces.map(|face| face.ring.iter().map(place).collect()).collect()
    }

    /// The elevation of the highest of those faces, or else of the top of the walls.
    pub fn summit(&self, shell: &Shell) -> f64 {
        self.roofs.iter().map(MassRoof::top).fold(shell.levels[shell.floors()], f64::max)
    }

    /// The roof of the main mass. There is none under a terrace.
    pub fn main(&self) -> Option<&MassRoof> {
        self.roofs.iter().find(|each| each.mass == 0)
    }

    /// The elevation of the highest roof over a point of the shell's frame; none over a terrace or the ground.
    pub fn height_at(&self, point: Point) -> Option<f64> {
        self.roofs.iter().filter_map(|each| each.roof.top_at(point)).reduce(f64::max)
    }

    /// Roofs every mass that may share a roof with this one, so that those which touch meet in valleys.
    fn add_level(&mut self, shell: &Shell, first: &Mass) {
        let level = || shell.masses.iter().enumerate().filter(|(_, other)| share_roof(shell, first, other));
        let outlines = match level().count() {
            1 => vec![first.outline.clone()],
            _ => boolean::union(level().map(|(_, mass)| &mass.outline)),
        };
        let walls: Vec<_> = level().flat_map(|(_, mass)| walls_of(shell, mass)).collect();
        for outline in outlines {
            let covers = |mass: &Mass| mass.outline.outer.iter().all(|&corner| outline.depth(corner) > -JOINED);
            let lead = level().find(|(_, mass)| level().count() == 1 || covers(mass));
            let Some((index, mass @ &Mass { top: Top::Roof { form, pitch, shaping }, .. })) = lead.or(level().next())
            else {
                continue;
            };
            let (outline, roles) = match level().count() {
                1 => (outline, walls.iter().map(|wall| wall.1).collect()),
                _ => with_roles(&outline, &walls),
            };
            let is_bay = mass.role == MassRole::Bay;
            let steepness = libm::tan(pitch.to_radians());
            let most = if matches!(form, RoofForm::Dome | RoofForm::Onion) { CUPOLA_RISE } else { RISE.most };
            let design = Design {
                form: if is_bay { RoofForm::Hip } else { form },
                shaping,
                base: shell.levels[mass.storeys],
                pitch,
                overhang: if is_bay { SMALL_OVERHANG } else { shell.style.overhang },
                rise: Rise { fixed: RISE.fixed * steepness, most: headroom(shell, mass).min(most), ..RISE },
                layers: layers(shell),
            };
            self.add(index, &outline, &roles, &design);
        }
    }

    fn add(&mut self, mass: usize, outline: &Polygon, roles: &[Role], design: &Design) {
        let roof = roof::pitched(outline, roles, design).unwrap_or_else(|| {
            self.warnings.push(Warning::new("flatRoof", "No pitched roof was found for this outline, so it is flat."));
            roof::flat(outline, design.base)
        });
        if let Some(substitute) = roof.substitute {
            let [asked, used] = [design.form, substitute.form].map(RoofForm::name);
            let message =
                format!("The roof is `{used}` in place of `{asked}`, since the outline {}", substitute.reason);
            self.warnings.push(Warning::new("roofChanged", message));
        }
        let roof = MassRoof { mass, roof };
        let reached = roof.top() - design.base;
        if let Some(height) = design.shaping.height().filter(|height| (reached - height).abs() > CLOSE_ENOUGH) {
            let message = format!("The roof is {reached:.2} m high, since it cannot be built in {height} m");
            self.warnings.push(Warning::new("roofHeightMissed", message));
        }
        self.roofs.push(roof);
    }
}

impl MassRoof {
    /// Its faces as results give them. A roof that was built to a height is given as it is drawn: by the top of its
    /// covering, over a band of wall.
    pub fn outer_faces(&self, shell: &Shell) -> Vec<Face> {
        let mut faces = self.roof.faces.clone();
        let Some(lift) = self.roof.build_up else { return faces };
        faces.iter_mut().flat_map(|face| &mut face.ring).for_each(|corner| corner.z = snap_value(corner.z + lift));
        let foot = shell.levels[shell.masses[self.mass].storeys];
        let head = snap_value(foot + lift);
        let band =
            |wall: Segment| vec![wall.a.extend(foot), wall.b.extend(foot), wall.b.extend(head), wall.a.extend(head)];
        faces.extend(self.roof.walls.edges().map(|wall| Face::new(FaceKind::Gable, band(wall))));
        faces
    }

    /// The elevation of the highest of those faces.
    fn top(&self) -> f64 {
        let corners = self.roof.faces.iter().flat_map(|face| &face.ring);
        corners.map(|corner| corner.z).fold(f64::MIN, f64::max) + self.roof.build_up.unwrap_or(0.0)
    }

    /// The elevation of its top, with room for all that it may be drawn with.
    pub fn drawn_top(&self, shell: &Shell) -> f64 {
        let is_counted = self.roof.build_up.is_some() || self.roof.form == RoofForm::Flat;
        self.top() + if is_counted { 0.0 } else { self.roof.depth_of(layers(shell)) }
    }
}

/// The most that a shell's roof may be drawn with. Whether it has a jetty or thatch is chosen only then.
fn layers(shell: &Shell) -> Layers {
    let may_jetty = shell.style.chances.jetty > 0.0 && shell.floors() > 1;
    let mut coverings = shell.style.roofs.iter().chain(shell.fittings().flat_map(|fitting| &fitting.roof));
    let may_be_thatched = coverings.any(|surface| surface.material == Material::Thatch.name());
    Layers {
        knee: KNEE,
        jetty: if may_jetty { JETTY } else { 0.0 },
        thickness: if may_be_thatched { THATCH_THICKNESS } else { THICKNESS },
    }
}

fn share_roof(shell: &Shell, first: &Mass, second: &Mass) -> bool {
    // Stacked masses that share a roof were made one already.
    if shell.stacking.is_some() {
        return std::ptr::eq(first, second);
    }
    let is_pitched = |mass: &Mass| matches!(mass.top, Top::Roof { form, .. } if form != RoofForm::Flat);
    is_pitched(first) && is_pitched(second) && first.storeys == second.storeys
}

/// The masses, no lower than this one, that stand against one of its walls.
fn standing_against<'a>(shell: &'a Shell, mass: &'a Mass, wall: Segment) -> impl Iterator<Item = &'a Mass> {
    let touches = move |other: &Mass| other.outline.edges().any(|edge| wall.shared(edge, JOINED).is_some());
    let others = shell.masses.iter().filter(move |&other| !std::ptr::eq(other, mass));
    others.filter(move |other| other.storeys >= mass.storeys && touches(other))
}

fn walls_of<'a>(shell: &'a Shell, mass: &'a Mass) -> impl Iterator<Item = (Segment, Role)> {
    let party = || mass.outline.edges().zip(&mass.facings).filter(|each| *each.1 == Facing::Party).map(|each| each.0);
    let is_gap = move |wall: Segment| {
        wall.length() < SHORTEST_EAVE && party().any(|it| it.b == wall.a) && party().any(|it| it.a == wall.b)
    };
    mass.outline.edges().zip(&mass.facings).map(move |(wall, facing)| match facing {
        Facing::Party => (wall, Role::Party),
        Facing::Open | Facing::Street if is_gap(wall) => (wall, Role::Party),
        Facing::Joined if standing_against(shell, mass, wall).next().is_some() => (wall, Role::Abutment),
        _ => (wall, Role::Eave),
    })
}

/// How far a roof may rise and still pass under the eaves of what it runs into. A tower is no such limit.
fn headroom(shell: &Shell, mass: &Mass) -> f64 {
    let joined = mass.outline.edges().zip(&mass.facings).filter(|(_, facing)| **facing == Facing::Joined);
    let taller = joined
        .flat_map(|(wall, _)| standing_against(shell, mass, wall))
        .filter(|other| other.storeys > mass.storeys && other.role != MassRole::Tower);
    taller.map(|other| shell.levels[other.storeys] - shell.levels[mass.storeys] - UNDER_EAVES).fold(f64::MAX, f64::min)
}

/// A union's outline, with a corner again wherever the role of the walls under it changes.
fn with_roles(outline: &Polygon, walls: &[(Segment, Role)]) -> (Polygon, Vec<Role>) {
    let mut roles = Vec::new();
    let mut split = |corners: &Ring| {
        let mut points = Ring::new();
        for edge in ring::edges(corners) {
            let mut parts: Vec<(f64, Role)> =
                walls.iter().filter_map(|&(wall, role)| Some((edge.shared(wall, JOINED)?.0, role))).collect();
            parts.sort_by_number(|part| part.0);
            parts.dedup_by_key(|part| part.1);
            points.push(edge.a);
            roles.push(parts.first().map_or(Role::Eave, |part| part.1));
            for &(from, role) in parts.iter().skip(1) {
                points.push(edge.a + edge.direction() * from);
                roles.push(role);
            }
        }
        points
    };
    let outline = Polygon { outer: split(&outline.outer), holes: outline.holes.iter().map(split).collect() };
    (outline, roles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        geometry::{Frame, samples::ring_of},
        plan::{Shape, shell::Wish},
        random::Key,
    };

    /// A hall of two storeys, and a wing behind its western half.
    fn hall_with_wing(storeys: usize, top: Top) -> Shell {
        use Facing::*;
        let hall = Mass {
            role: MassRole::Main,
            outline: ring_of(&[(0.0, 0.0), (14.0, 0.0), (14.0, 8.0), (7.0, 8.0), (0.0, 8.0)]).into(),
            facings: vec![Street, Open, Open, Joined, Party],
            base: 0,
            storeys: 2,
            top: GABLED,
        };
        let outline = Polygon::rectangle(Point::new(0.0, 8.0), Point::new(7.0, 18.0));
        let wing =
            Mass { role: MassRole::Wing, outline, facings: vec![Joined, Open, Open, Open], base: 0, storeys, top };
        Shell {
            library: Default::default(),
            modules: Default::default(),
            frame: Frame::at(Point::new(100.0, 0.0)),
            key: Key(0),
            kind: std::borrow::Cow::Owned(Default::default()),
            shape: Shape::L,
            style: std::borrow::Cow::Owned(Default::default()),
            ground: 0.0,
            levels: vec![0.0, 3.0, 6.0],
            wall: 0.3,
            clearance: 0.6,
            cellar: Wish::No,
            attic: Wish::No,
            has_street_gable: false,
            has_set_height: false,
            doorless: Vec::new(),
            entrances: Vec::new(),
            layout: None,
            placement: Frame::at(Point::ZERO),
            masses: vec![hall, wing],
            stacking: None,
            outside_stair: None,
            is_cramped: false,
            misfit: None,
            warnings: Vec::new(),
        }
    }

    const GABLED: Top =
        Top::Roof { form: RoofForm::Gable, pitch: 45.0, shaping: Shaping { size: None, heading: None, flare: None } };

    #[test]
    fn a_lower_wing_passes_under_the_eaves() {
        let roofing = roof_shell(&hall_with_wing(1, GABLED));
        let ridge = roofing.roofs[1].roof.height_at(Point::new(3.5, 8.0)).unwrap();
        assert!((ridge - (6.0 - UNDER_EAVES)).abs() < TOUCH, "{ridge}");
        assert_eq!(roofing.roofs[1].roof.height_at(Point::new(3.5, 7.9)), None);
    }

    #[test]
    fn wings_of_one_height_share_a_roof_and_keep_their_party_wall() {
        let roofing = roof_shell(&hall_with_wing(2, GABLED));
        assert_eq!(roofing.roofs.len(), 1);
        assert!((roofing.height_at(Point::new(3.5, 8.0)).unwrap() - 9.5).abs() < TOUCH);
        assert_eq!(roofing.height_at(Point::new(-0.1, 4.0)), None);
        assert!(roofing.height_at(Point::new(-0.1, 12.0)).is_some());
    }

    #[test]
    fn a_short_gap_in_a_party_wall_gets_no_eave() {
        use Facing::*;
        let mut shell = hall_with_wing(1, GABLED);
        shell.masses.truncate(1);
        let outline = ring_of(&[(0.0, 0.0), (9.0, 0.0), (9.0, 3.6), (9.0, 4.4), (9.0, 8.0), (0.0, 8.0)]);
        (shell.masses[0].outline, shell.masses[0].facings) =
            (outline.into(), vec![Street, Party, Open, Party, Open, Party]);
        let roofing = roof_shell(&shell);
        assert_eq!(roofing.height_at(Point::new(9.1, 4.0)), None);
        assert!(roofing.height_at(Point::new(8.9, 4.0)).unwrap() > 9.0);
    }

    #[test]
    fn a_terrace_is_open_to_the_sky() {
        let shell = hall_with_wing(1, Top::Terrace);
        let roofing = roof_shell(&shell);
        assert_eq!(roofing.height_at(Point::new(3.5, 12.0)), None);
        assert!(roofing.faces_in_world(&shell).iter().flatten().all(|corner| corner.x >= 100.0 && corner.z > 5.0));
    }
}
