//! What is written round the plans: captions, overall dimensions, the title, the scale bar and north.

use frontage_generators::{
    geometry::{Point, bounds, ring},
    plan::Level,
};

use super::{
    paper::{
        CENTRED, GREY, INK, Layer, Paper, WHITE, closed, ellipse, lettering, open, rectangle, text_width, upright,
    },
    storey::Storey,
    xml::Short,
};

// Lengths here are millimetres of paper.
pub const TITLE_BLOCK: Point = Point::new(104.0, 15.0);
const LONGEST_SCALE_BAR: f64 = 50.0;
const NORTH_RADIUS: f64 = 4.0;
/// From the wall to its dimension line.
const DIMENSION_OFFSET: f64 = 7.0;

fn floor_name(storey: &Storey) -> String {
    match storey.level.number {
        ..0 => "Cellar".to_owned(),
        0 => "Ground floor".to_owned(),
        number if number < storey.plan.floors.len() as i32 => format!("Floor {number}"),
        _ if storey.floor.rooms.iter().any(|room| room.outdoors) => "Roof".to_owned(),
        _ => "Attic".to_owned(),
    }
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "bellTower" becomes "Bell tower".
pub fn in_words(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        let starts_word = letter.is_uppercase() && words.ends_with(char::is_lowercase);
        if starts_word { words.extend([' '].into_iter().chain(letter.to_lowercase())) } else { words.push(letter) }
    }
    capitalised(&words)
}

/// Of the floors that a sheet shows. Terraces are not floor area.
pub fn summary<'a>(levels: impl Iterator<Item = Level<'a>> + Clone) -> String {
    let rooms = || levels.clone().flat_map(|level| &level.floor.rooms).filter(|room| !room.outdoors);
    let area: f64 = rooms().map(|room| ring::signed_area(&room.polygon)).sum();
    let count = rooms().count();
    format!("{count} {} · {:.0} m²", if count == 1 { "room" } else { "rooms" }, area + 0.0)
}

/// `at` is the middle of its baseline.
pub fn caption(storey: &Storey, at: Point, paper: &mut Paper) {
    let name = lettering(at, 3.4).with_all(CENTRED).with("font-weight", "bold");
    paper.add(Layer::Notes, name.text(&floor_name(storey)));
    let level = storey.floor.elevation - storey.plan.floors[0].elevation;
    let figures = format!("{level:+.2} m · {}", summary(std::iter::once(storey.level)));
    paper.add(Layer::Notes, lettering(at + Point::Y * 4.0, 2.4).with_all(CENTRED).with("fill", GREY).text(&figures));
}

/// The overall width above the plan, clear of its entrance, and the depth on its left.
pub fn dimensions(storey: &Storey, paper: &mut Paper) {
    let (low, high) = bounds(storey.floor.outlines().flatten().map(|&point| storey.view.point(point)));
    for (end, outward) in [(low.with_x(high.x), Point::NEG_Y), (low.with_y(high.y), Point::NEG_X)] {
        let ends = [low, end].map(|corner| corner + outward * DIMENSION_OFFSET);
        paper.draw(Layer::Dimensions, open(ends));
        for at in ends {
            let tick = Point::new(0.8, -0.8);
            paper.draw(Layer::Dimensions, open([at + outward * 1.5, at - outward * (DIMENSION_OFFSET - 2.5)]));
            paper.draw(Layer::Dimensions, open([at - tick, at + tick]).with("stroke", INK).with("stroke-width", 0.3));
        }
        let at = ends[0].midpoint(ends[1]) + outward;
        let figure = lettering(at, 2.4).with_all(CENTRED).with("fill", GREY);
        let figure = if outward == Point::NEG_X { upright(figure, at) } else { figure };
        paper.add(Layer::Dimensions, figure.text(&format!("{:.2} m", low.distance(end) / storey.view.scale)));
    }
}

/// A strip along the foot of the sheet, from its top left corner.
pub struct TitleBlock<'a> {
    pub corner: Point,
    pub width: f64,
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Written under the strip, in the sheet's margin.
    pub credit: Option<&'a str>,
    /// Millimetres of paper to a metre.
    pub scale: f64,
    /// A unit vector on the paper.
    pub north: Point,
}

impl TitleBlock<'_> {
    pub fn draw(&self, paper: &mut Paper) {
        let right = self.corner + Point::X * self.width;
        paper.draw(Layer::Notes, open([self.corner, right]).with("stroke", INK).with("stroke-width", 0.35));
        self.north_arrow(right + Point::new(-NORTH_RADIUS - 3.0, 8.5), paper);
        let bar_start = self.scale_bar(right + Point::new(-2.0 * NORTH_RADIUS - 11.0, 8.0), paper);

        let room = bar_start - self.corner.x - 4.0;
        let size = (room / text_width(self.title) / 1.1).clamp(3.0, 5.5);
        let title = lettering(self.corner + Point::Y * 7.5, size).with("font-weight", "bold");
        paper.add(Layer::Notes, title.text(&shortened(self.title, room / size / 1.09)));
        let subtitle = lettering(self.corner + Point::Y * 12.2, 2.4).with("fill", GREY);
        paper.add(Layer::Notes, subtitle.text(&shortened(self.subtitle, room / 2.4)));
        if let Some(credit) = self.credit {
            let size = (self.width / text_width(credit)).clamp(1.4, 2.0);
            let line = lettering(self.corner + Point::Y * (TITLE_BLOCK.y + 1.5), size).with("fill", GREY);
            paper.add(Layer::Notes, line.text(&shortened(credit, self.width / size + 0.01)));
        }
    }

    /// Returns where it starts.
    fn scale_bar(&self, end: Point, paper: &mut Paper) -> f64 {
        let longest = LONGEST_SCALE_BAR.min(self.width * 0.3) / self.scale;
        let choices = |power: f64| [(10.0, 5), (5.0, 5), (3.0, 3), (2.0, 4)].map(|(step, parts)| (step * power, parts));
        let mut choices = [1e4, 1e3, 100.0, 10.0, 1.0].into_iter().flat_map(choices).chain([(1.0, 5), (0.5, 5)]);
        let (metres, parts) = choices.find(|&(metres, _)| metres <= longest).unwrap_or((0.2, 2));
        let (length, thickness) = (metres * self.scale, 1.2);
        let (start, step) = (end - Point::X * length, length / f64::from(parts));
        for part in 0..parts {
            let cell = rectangle(start + Point::X * step * f64::from(part), Point::new(step, thickness));
            paper.draw(Layer::Notes, cell.with("fill", if part % 2 == 0 { INK } else { WHITE }).with("stroke", INK));
        }
        for (at, text) in [
            (start - Point::Y * 1.2, "0".to_owned()),
            (end - Point::Y * 1.2, format!("{metres} m")),
            (start.midpoint(end) + Point::Y * 4.2, format!("1:{}", Short(1000.0 / self.scale))),
        ] {
            paper.add(Layer::Notes, lettering(at, 2.4).with_all(CENTRED).text(&text));
        }
        start.x
    }

    fn north_arrow(&self, centre: Point, paper: &mut Paper) {
        let ahead = self.north * NORTH_RADIUS;
        paper.draw(Layer::Notes, ellipse(centre, Point::splat(NORTH_RADIUS)).with("fill", "none").with("stroke", GREY));
        for (side, fill) in [(0.45, INK), (-0.45, WHITE)] {
            let half = closed([centre + ahead, centre - ahead * 0.75 + ahead.perp() * side, centre - ahead * 0.35]);
            paper.draw(Layer::Notes, half.with("fill", fill).with("stroke", INK));
        }
        let letter = lettering(centre + ahead * 1.5 + Point::Y * 0.95, 2.6).with_all(CENTRED);
        paper.add(Layer::Notes, letter.with("font-weight", "bold").text("N"));
    }
}

pub fn shortened(text: &str, ems: f64) -> String {
    if text_width(text) <= ems {
        return text.to_owned();
    }
    let fitting = text.char_indices().map(|(at, _)| &text[..at]).take_while(|start| text_width(start) + 1.0 <= ems);
    format!("{}…", fitting.last().unwrap_or_default())
}
