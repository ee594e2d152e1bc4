//! Chooses what the input leaves open, and puts the shell together.

use super::{
    Facing, Shell, Top,
    choice::{Features, Levels, wants_block},
    features::Body,
    given, height,
    masses::{into_masses, volumes},
    outside_stair,
    shapes::Figure,
    site::{BuildingSite, faces_south_or_east},
    sizing::{fitted, standing_free},
    stacking::{self, Brief, Compass, ShortOptions, Stacked},
};
use crate::{
    Error, Result, Warning,
    geometry::{Frame, Point, Polygon, Segment, boolean, direction, inset, snap_value, turn},
    options::Options,
    plan::{
        BuildingInput, Shape,
        dress::Modules,
        input::MOST_POINTS,
        kinds::{self, Kind, Place},
        layout::to_millimetre,
        stack::USUAL_CLEARANCE,
        stairwell::{self, Fit, StairSize},
        styles,
    },
    random::Key,
    roof::{RoofForm, Shaping},
    terrain::Ground,
};

/// Metres: the circle that the smallest room holds.
const SMALLEST_ROOM: f64 = 1.75;
/// Square metres on all floors together, which are thousands of rooms: 60 storeys of 32 by 32 m, on a podium.
pub(super) const MOST_FLOOR: f64 = 65_000.0;
/// Walls of a footprint under this many square metres are no thicker than `THIN_WALL` metres.
const SMALL_FOOTPRINT: f64 = 70.0;
const THIN_WALL: f64 = 0.28;
/// Metres across the circle that a floor holds, if its storeys are to be as tall as its style would have them.
const ROOMY: f64 = 6.5;
/// Metres to which a storey's height is capped, once the style has scaled the kind's.
const TALLEST_STOREY: f64 = 6.0;
/// Metres: the heights of a fixed wall panel that are taken for those of a storey.
const PANEL_STOREYS: std::ops::RangeInclusive<f64> = 2.4..=TALLEST_STOREY;

pub fn plan_shell(input: &BuildingInput) -> Result<Shell> {
    input.check_limits()?;
    let ground = Ground::of(input.terrain.as_deref(), |_| Vec::new())?;
    plan_any_shell(&*super::sited(input, &ground)?).and_then(habitable)
}

/// Plans a building whose options were checked with its block. Only its outline is new, and that is seldom long.
pub fn plan_lot_shell(input: &BuildingInput) -> Result<Shell> {
    let points = input.footprint.as_ref().map_or(0, Vec::len) + input.front.len() + input.party_walls().len();
    if points <= MOST_POINTS && input.holes.is_empty() {
        plan_any_shell(input).and_then(habitable)
    } else {
        plan_shell(input)
    }
}

fn habitable(mut shell: Shell) -> Result<Shell> {
    shell.misfit.take().map_or(Ok(shell), Err)
}

/// A footprint that cannot hold what was asked for still gives a shell, with its `misfit`, so that a scene can go on.
/// The input must be within its declared limits.
pub fn plan_any_shell(input: &BuildingInput) -> Result<Shell> {
    input.library.check()?;
    let mut shell = match input.height {
        Some(height) => height::plan(input, height)?,
        None => plan_at_zero(input, None)?,
    };
    shell.modules = Modules::of(&shell);
    // A wall panel that is as high as a storey sets the height of the storeys, unless something else does.
    let is_free = input.height.is_none() && input.storey_heights.is_empty() && input.layout.is_none();
    if let Some(panel) = shell.modules.bay.filter(|panel| is_free && PANEL_STOREYS.contains(&panel.y)) {
        shell = plan_at_zero(input, Some(height::Storeys { count: shell.floors(), height: Some(panel.y) }))?;
        shell.modules = Modules::of(&shell);
    }
    shell.stand(input);
    Ok(shell)
}

/// Leaves `height` aside. `proposal` takes the place of the kind's storeys, and gives way as they would.
pub(super) fn plan_at_zero(input: &BuildingInput, proposal: Option<height::Storeys>) -> Result<Shell> {
    check_combination(input)?;
    let site = input.footprint.as_ref().map(|footprint| BuildingSite::read(input, footprint)).transpose()?;
    let key = input.seed.clone().unwrap_or_default().key().with("building");
    let usual_kind = || default_kind(site.as_ref(), key).name.as_str().into();
    let kind = kinds::resolve(&input.kind.clone().unwrap_or_else(usual_kind), &input.library)?;
    let wants_stair = outside_stair::is_wanted(&kind, key);
    let site = site.map(|site| if wants_stair { site.with_front_behind(outside_stair::WIDTH) } else { site });
    // Drawn in one order whatever is given, so that forcing one choice changes no other.
    let random = &mut key.with("shell").stream();
    let shapes: Vec<_> = kind.shapes.iter().collect();
    let named = *random.weighted(&shapes, |shape| *shape.1).expect("a kind has a shape").0;
    let style = input.style.as_ref().unwrap_or(random.pick(&kind.styles).expect("a kind has a style"));
    let style = styles::resolve(style, &input.library).map_err(|error| error.within("style"))?;
    let form = input.roof.unwrap_or(*random.pick(&kind.roofs).expect("a kind has a roof"));
    let (usual_storeys, pitch) = (random.count(kind.storeys), random.within(kind.pitch));
    let pitch = pitch.midpoint(key.with("pitch").stream().within(style.pitch)).min(style.steepest);
    let affordable = site.as_ref().map_or(usize::MAX, |site| (MOST_FLOOR / site.land.area()) as usize);
    let short = ShortOptions::of(input, &kind, key);
    let open_ended = match proposal {
        _ if input.open == Some(true) && input.masses.is_empty() => short.storeys(1),
        Some(proposal) => proposal.count,
        None => short.storeys(usual_storeys),
    };
    let open_ended = input.asked_storeys().unwrap_or(open_ended.min(affordable));
    let asked_storeys = stacking::listed_storeys(input, open_ended).or(input.asked_storeys());
    let mut storeys = asked_storeys.unwrap_or(open_ended);
    let asked_height = |storey: usize| input.storey_height(storey).or(proposal.and_then(|it| it.height));
    let tallest = (0..storeys).filter_map(asked_height).reduce(f64::max);
    let is_tower = kind.core.as_ref().is_some_and(|core| storeys >= core.tower_from as usize);
    let named = if wants_block(form) || is_tower { Shape::Block } else { named };
    let shape = input.shape.filter(|_| input.masses.is_empty());
    let shape = shape.unwrap_or(if site.is_some() { Shape::Footprint } else { named });
    let axial = kind.rooms.values().any(|room| room.place == Place::Axis);
    let figure = Figure::draw(shape, random.within(kind.wing_width), axial, random);
    let figure = if kind.core.is_some() { figure.with_equal_wings() } else { figure };
    let features = Features::draw(&kind, random);
    let faces_east = random.chance(0.3);

    let clearance = input.clearance.unwrap_or(USUAL_CLEARANCE);
    let quarter_turn = if faces_east { Point::Y } else { Point::X };
    let placement = match (&input.layout, &site) {
        (Some(layout), _) => given::placement(layout).map_err(|error| error.within("layout"))?,
        (None, Some(site)) => site.frame,
        (None, None) => Frame { origin: Point::ZERO, x_axis: quarter_turn },
    };
    let asked_shaping = shaping(input, placement);
    let usual_shaping = Shaping::of([None; 2], None, kind.ridge, Some(style.roof_flare).filter(|&flare| flare > 0.0));
    let top = match form {
        RoofForm::Flat if kind.fortified => Top::Battlements,
        form => Top::roof(form, snap_value(pitch), asked_shaping.or(usual_shaping)),
    };
    let has_set_height = input.height.is_some();
    let features = features.suiting(form, top.shaping(), has_set_height);
    let Levels { cellar, attic, has_street_gable } = Levels::draw(input, &kind, &style, top, key);
    let placed = |placement: Frame| {
        let turn = direction(input.rotation.unwrap_or(0.0));
        Frame {
            origin: input.at.unwrap_or_default().0 + turn.rotate(placement.origin),
            x_axis: turn.rotate(placement.x_axis),
        }
    };
    let blank = |placement: Frame| Shell {
        frame: placed(placement),
        placement,
        key,
        kind: kind.clone(),
        shape,
        style: style.clone(),
        library: input.library.clone(),
        modules: Modules::default(),
        ground: 0.0,
        levels: Vec::new(),
        wall: kind.wall_thickness,
        clearance,
        cellar,
        attic,
        has_street_gable,
        has_set_height,
        doorless: Vec::new(),
        entrances: Vec::new(),
        layout: input.layout.clone(),
        masses: Vec::new(),
        stacking: None,
        outside_stair: None,
        is_cramped: false,
        misfit: None,
        warnings: Vec::new(),
    };
    if input.layout.is_some() {
        let shell = blank(placement);
        let site = site.map(|site| site.seen_from(shell.frame));
        let facing = facings(site.as_ref(), shape, shell.placement.x_axis);
        return given::shell(
            shell,
            input,
            site.as_ref(),
            given::Roofs { usual: top, pitch, asked: asked_shaping },
            &facing,
        )
        .map(|shell| shell.with_outside_stair(site.as_ref().map(|site| &site.land)))
        .map_err(|error| error.within("layout"));
    }

    let small = site.as_ref().is_some_and(|site| site.land.area() < SMALL_FOOTPRINT);
    let mut wall = if small { kind.wall_thickness.min(THIN_WALL) } else { kind.wall_thickness };
    let mut warnings = Vec::new();
    let facing = facings(site.as_ref(), shape, quarter_turn);
    let main = match &site {
        Some(site) if !input.masses.is_empty() => site.land.clone(),
        Some(site) if shape == Shape::Footprint => site.buildable(&mut wall, &mut warnings),
        Some(site) => match fitted(figure, &site.land, features) {
            Ok(outline) => outline,
            Err(misfit) => {
                let whole = plan_at_zero(&BuildingInput { shape: None, ..input.clone() }, proposal);
                let whole = whole.map_err(|_| misfit.clone())?;
                return Ok(Shell { misfit: Some(misfit), ..whole });
            }
        },
        None => {
            let rise = tallest.unwrap_or(kind.storey_height);
            short.on(storeys).grown(standing_free(figure, &kind, storeys, rise, clearance, features, random), &facing)
        }
    };
    let check_floor = |floor: f64, storeys: usize| {
        let path = if asked_storeys.is_some() { "storeys" } else { proposal.map_or("kind", |_| "height") };
        let reason = || format!("makes {floor:.0} m² of floor in {storeys} storeys; the limit is {MOST_FLOOR} m²");
        if floor > MOST_FLOOR { Err(Error::too_large(path, reason())) } else { Ok(()) }
    };
    // A tower has less floor than its podium, and how much less is known only once it is stacked.
    if !short.is_any() && input.masses.is_empty() {
        check_floor(main.area() * storeys as f64, storeys)?;
    }
    let floor_of = |outline: &Polygon| boolean::largest(inset::uniform(outline, wall));
    let floor = floor_of(&main).filter(|floor| floor.holds_circle(SMALLEST_ROOM));
    let mut misfit = None;
    if floor.is_none() {
        let least = SMALLEST_ROOM + 2.0 * wall;
        let reason = format!("is too small for one room; it must hold a circle {least:.1} m wide");
        misfit = Some(Error::does_not_fit("footprint", reason));
        storeys = asked_storeys.unwrap_or(1);
    }
    let is_roomy = main.area() >= SMALL_FOOTPRINT && floor.as_ref().is_some_and(|floor| floor.holds_circle(ROOMY));
    let storey_height = (kind.storey_height * if is_roomy { style.storey_scale } else { 1.0 }).min(TALLEST_STOREY);
    let least_stair = StairSize::least(tallest.unwrap_or(storey_height), clearance);
    let fit = floor.filter(|_| storeys > 1).map(|floor| stairwell::best_fit(&floor, least_stair));
    // Only storeys that were asked for may cost the room beside the stair.
    let least_fit = if fit == Some(Fit::Tight) && asked_storeys.is_some() { Fit::Tight } else { Fit::StandingFree };
    let is_cramped = fit.is_some_and(|fit| (least_fit..Fit::AgainstWall).contains(&fit));
    if fit.is_some_and(|fit| fit < least_fit) {
        let reason = format!(
            "a stair needs {:.1} by {:.1} m of floor beside a room, which this footprint lacks",
            least_stair.length(),
            least_stair.width()
        );
        if asked_storeys.is_some() {
            misfit = Some(Error::does_not_fit("storeys", format!("{reason}; give 1 or a larger footprint")));
        } else {
            if kind.storeys.min > 1.0 || proposal.is_some() {
                warnings.push(Warning::new("oneStorey", format!("The building has one storey: {reason}")));
            }
            storeys = 1;
        }
    }

    let ends = site.as_ref().map(BuildingSite::ends).unwrap_or_default();
    let compass = Compass { facing: &facing, ends: &ends };
    let stacked = match site.as_ref().filter(|_| !input.masses.is_empty()) {
        Some(site) => {
            let given = stacking::listed(input, site, storeys, (top, pitch), &mut warnings)?;
            let stacked = Stacked::with_sound_terraces(given, compass, wall, clearance)?;
            misfit = stacked.misfit(wall, least_stair);
            if input.storeys.is_some_and(|asked| asked as usize != storeys) {
                let message = format!("Its masses have {storeys} storeys, so `storeys` is not used");
                warnings.push(Warning::new("massesDecide", message));
            }
            Some(stacked)
        }
        None => {
            let wants_light_wells = site.is_some() && features.light_wells;
            let brief = Brief { compass, top, wall, clearance, stair: least_stair, wants_light_wells, key };
            // Whatever fits has floor for its rooms, or needs none.
            short.on(storeys).apply(&main, storeys, &brief, &mut warnings).inspect(|_| misfit = None)
        }
    };
    let mut masses = Vec::new();
    if stacked.is_none() {
        let mut body =
            Body { main, annexes: Vec::new(), storeys, land: site.as_ref().map(|site| &site.land), facing: &facing };
        let climbable = |outline: &Polygon| {
            storeys == 1 || floor_of(outline).is_some_and(|floor| stairwell::best_fit(&floor, least_stair) >= least_fit)
        };
        if misfit.is_none() {
            let door = input.entrances.first().map(|at| placed(placement).to_local(at.0));
            body.add_side_wings(&kind, shape, top, door, &mut key.with("wings").stream());
            features.apply(&mut body, &kind, wall, &mut key.with("features").stream(), climbable);
        }
        masses = into_masses(volumes(body, top), &facing, &ends);
    }

    // A nave with nothing above it still rises.
    let lofty = storeys == 1 && kind.rooms.values().any(|room| room.tall);
    let height = to_millimetre(storey_height * if lofty { 1.6 } else { 1.0 });
    let stages = masses.iter().map(|mass| mass.storeys).max().unwrap_or(storeys);
    // Only what a storey has beyond the usual height is summed, so that equal storeys gather no rounding.
    let excess = |storey: usize| asked_height(storey).map_or(0.0, |asked| to_millimetre(asked) - height);
    let level =
        |stage: usize| height * stage as f64 + (0..stage).map(|below| excess(below.min(storeys - 1))).sum::<f64>();
    let levels = (0..=stages).map(|stage| snap_value(input.elevation.unwrap_or(0.0) + level(stage))).collect();
    let mut shell = Shell { levels, wall, masses, is_cramped, misfit, warnings, ..blank(placement) };
    if let Some(stacked) = stacked {
        stacked.put_in(&mut shell);
    }
    if short.is_any() || !input.masses.is_empty() {
        check_floor(shell.floor_area(), storeys)?;
    }
    Ok(shell.with_outside_stair(site.as_ref().map(|site| &site.land)))
}

/// What the input asks of the roof, with its direction turned into the shell's frame.
fn shaping(input: &BuildingInput, placement: Frame) -> Shaping {
    let towards = input.roof_direction.map(|degrees| snap_value(turn(placement.x_axis, direction(degrees))));
    Shaping::of([input.roof_pitch, input.roof_height], towards, input.ridge, input.roof_flare)
}

/// Tells what each wall faces. `x_axis` is the shell's, before `rotation` turns a building that stands free.
fn facings(site: Option<&BuildingSite>, shape: Shape, x_axis: Point) -> impl Fn(Segment) -> Facing {
    move |edge: Segment| match site {
        Some(site) if shape == Shape::Footprint => site.facing(edge),
        Some(site) if site.facing_within(edge, 1.0) == Facing::Party => Facing::Party,
        Some(_) if edge.inward().y > 0.7 => Facing::Street,
        Some(site) => site.facing(edge),
        None if faces_south_or_east(x_axis.rotate(-edge.inward())) => Facing::Street,
        None => Facing::Open,
    }
}

fn check_combination(input: &BuildingInput) -> Result<()> {
    let needs_footprint = [
        ("shape", input.shape == Some(Shape::Footprint)),
        ("masses", !input.masses.is_empty()),
        ("holes", !input.holes.is_empty()),
        ("front", !input.front.is_empty()),
        ("partyWalls", !input.party_walls().is_empty()),
    ];
    let stands_free = [("at", input.at.is_some()), ("rotation", input.rotation.is_some())];
    let (options, reason) = match input.footprint {
        None => (&needs_footprint[..], "needs a footprint; give one, or leave this out"),
        Some(_) => (&stands_free[..], "is for a building without a footprint; leave one of the two out"),
    };
    options.iter().find(|(_, given)| *given).map_or(Ok(()), |(name, _)| Err(Error::invalid(*name, reason)))
}

/// A home of the footprint's size.
fn default_kind(site: Option<&BuildingSite>, key: Key) -> &'static Kind {
    let homes = ["cottage", "townhouse", "tenement"].map(|name| &kinds::table()[name]);
    let area = site.map_or(60.0, |site| site.land.area());
    let suited: Vec<&Kind> =
        homes.into_iter().filter(|kind| (kind.footprint_area.min..=kind.footprint_area.max).contains(&area)).collect();
    key.with("kind").stream().pick(&suited).copied().unwrap_or(homes[if area < 60.0 { 0 } else { 2 }])
}
