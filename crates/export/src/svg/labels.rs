//! Room numbers, names and areas. Each is tried in several sizes and forms all over its room, and goes where it hides least.

use frontage_generators::{
    geometry::{Point, Polygon, bounds, ring},
    order::SortByNumber,
};

use super::{
    openings::swing,
    paper::{CENTRED, GREY, Layer, Paper, WHITE, lettering, rectangle, text_width, upright},
    room_list,
    storey::Storey,
    xml::Element,
};

/// Millimetres of paper, the preferred one first.
const SIZES: [f64; 4] = [3.0, 2.5, 2.1, 1.7];
/// In ems of the name, as is the next.
const AREA_SIZE: f64 = 0.8;
const LEADING: f64 = 1.15;
/// Places tried along each side of a room.
const PLACES: u32 = 15;

// What a label pays for each fault. Each step down in size costs 1.
const WRAPPED: f64 = 0.6;
const UPRIGHT: f64 = 2.2;
const WITHOUT_AREA: f64 = 4.5;
const NUMBER_ALONE: f64 = 9.0;
const OVER_SOMETHING: f64 = 1.5;
const WHOLLY_OVER_SOMETHING: f64 = 24.0;
const A_ROOM_FROM_THE_MIDDLE: f64 = 3.0;

type Bounds = (Point, Point);

struct Form<'a> {
    number: Option<&'a str>,
    lines: Vec<&'a str>,
    area: Option<&'a str>,
    size: f64,
    is_upright: bool,
    cost: f64,
}

impl Form<'_> {
    /// Millimetres along the text and across it.
    fn extent(&self) -> Point {
        let area = self.area.map_or(Point::ZERO, |area| Point::new(text_width(area), LEADING) * AREA_SIZE);
        let lines = || self.number.iter().chain(&self.lines);
        let width = lines().map(|line| text_width(line)).fold(area.x, f64::max);
        Point::new(width + 0.6, lines().count() as f64 * LEADING + area.y + 0.15) * self.size
    }
}

pub fn draw(storey: &Storey, furnished: bool, paper: &mut Paper) {
    let floor = storey.floor;
    let pieces = floor.furniture.iter().filter(|piece| furnished && piece.solid).map(|piece| piece.polygon);
    let flights = floor.stairs.iter().chain(storey.wells()).map(|flight| flight.polygon);
    let things: Vec<Bounds> = pieces.chain(flights).chain(floor.doors.iter().filter_map(swing)).map(bounds).collect();
    for (number, room) in room_list::numbered(storey) {
        let shape = Polygon::from(room.polygon.clone());
        let number = number.to_string();
        let area = format!("{:.1} m²", shape.area());
        let best = best_place(forms(Some(&number), &room.name, Some(&area)), &shape, &things, storey.view.scale);
        // The list must lead to every room, so a number is written even where it is wider than its room.
        let smallest = || (number_alone(&number, SIZES.len() - 1), shape.inner_point(), 1.0);
        let (form, centre, hidden) = best.unwrap_or_else(smallest);
        label(&form, centre, hidden > 0.0, storey, paper);
    }
    for void in &floor.voids {
        let best = best_place(forms(None, "Open to below", None), &void.polygon.clone().into(), &[], storey.view.scale);
        // It lies on the void's cross.
        best.into_iter().for_each(|(form, centre, _)| label(&form, centre, true, storey, paper));
    }
}

fn label(form: &Form, centre: Point, is_backed: bool, storey: &Storey, paper: &mut Paper) {
    let (centre, extent) = (storey.view.point(centre), form.extent());
    let mut parts = Vec::new();
    if is_backed {
        let backing = rectangle(centre - extent / 2.0, extent).with("rx", 0.6);
        parts.push(backing.with("fill", WHITE).with("fill-opacity", 0.8).empty());
    }
    let mut baseline = centre - Point::Y * (extent.y / 2.0 + form.size * 0.15);
    if let Some(number) = form.number {
        baseline.y += form.size * LEADING;
        parts.push(lettering(baseline, form.size).with("font-weight", "bold").text(number));
    }
    for line in &form.lines {
        baseline.y += form.size * LEADING;
        parts.push(lettering(baseline, form.size).text(line));
    }
    baseline.y += form.size * AREA_SIZE * LEADING;
    parts.extend(form.area.map(|area| lettering(baseline, form.size * AREA_SIZE).with("fill", GREY).text(area)));
    let group = form.number.iter().fold(Element::new("g"), |group, number| group.with("data-number", number));
    let group = group.with_all(CENTRED);
    paper.add(Layer::Labels, if form.is_upright { upright(group, centre) } else { group }.holding(parts));
}

/// Cheapest first.
fn forms<'a>(number: Option<&'a str>, name: &'a str, area: Option<&'a str>) -> Vec<Form<'a>> {
    let middle_space = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
    let wrapped = middle_space.map(|at| (vec![&name[..at], &name[at + 1..]], WRAPPED));
    let mut forms = Vec::new();
    for (lines, wrapping) in std::iter::once((vec![name], 0.0)).chain(wrapped) {
        for (step, size) in SIZES.into_iter().enumerate() {
            for (is_upright, turning) in [(false, 0.0), (true, UPRIGHT)] {
                for (area, omitting) in [(area, 0.0), (None, WITHOUT_AREA)] {
                    let cost = step as f64 + wrapping + turning + omitting;
                    forms.push(Form { number, lines: lines.clone(), area, size, is_upright, cost });
                }
            }
        }
    }
    forms.extend(number.into_iter().flat_map(|number| (0..SIZES.len()).map(move |step| number_alone(number, step))));
    forms.sort_by_number(|each| each.cost);
    forms
}

fn number_alone(number: &str, step: usize) -> Form<'_> {
    let cost = NUMBER_ALONE + step as f64;
    Form { number: Some(number), lines: Vec::new(), area: None, size: SIZES[step], is_upright: false, cost }
}

/// The form, its centre, and the share of it that lies over things.
fn best_place<'a>(
    forms: Vec<Form<'a>>,
    room: &Polygon,
    things: &[Bounds],
    scale: f64,
) -> Option<(Form<'a>, Point, f64)> {
    let ((low, high), middle) = (room.bounds(), room.centroid());
    let things: Vec<&Bounds> = things.iter().filter(|&&thing| overlap(thing, (low, high)) > 0.0).collect();
    let (mut best, mut least) = (None, f64::INFINITY);
    for (index, form) in forms.iter().enumerate() {
        let extent = form.extent() / scale;
        let half = if form.is_upright { Point::new(extent.y, extent.x) } else { extent } / 2.0;
        let play = high - low - half * 2.0;
        if form.cost >= least || play.min_element() < 0.0 {
            continue;
        }
        for place in 0..PLACES * PLACES {
            let share = Point::new((place % PLACES).into(), (place / PLACES).into()) / f64::from(PLACES - 1);
            let centre = low + half + play * share;
            let covered = (centre - half, centre + half);
            let hidden = things.iter().map(|&&thing| overlap(thing, covered)).sum::<f64>() / extent.element_product();
            let off_centre = ((centre - middle) / (high - low)).length();
            let hiding = if hidden > 0.0 { OVER_SOMETHING + hidden * WHOLLY_OVER_SOMETHING } else { 0.0 };
            let cost = form.cost + hiding + off_centre * A_ROOM_FROM_THE_MIDDLE;
            if cost < least && room.holds_convex(&ring::rectangle(covered.0, covered.1), 0.0) {
                (best, least) = (Some((index, centre, hidden)), cost);
            }
        }
    }
    let (index, centre, hidden) = best?;
    Some((forms.into_iter().nth(index)?, centre, hidden))
}

fn overlap(a: Bounds, b: Bounds) -> f64 {
    (a.1.min(b.1) - a.0.max(b.0)).max(Point::ZERO).element_product()
}
