//! Sets a name in the capitals of `letters`, as one flat mesh that is seen from the front only.

use super::{Mesh, WHITE, letters};
use crate::geometry::{Point, Point3};

/// Characters. A longer name could not be read on any sign.
const LONGEST: usize = 60;
// These are in steps of the letters' grid.
const BETWEEN_LETTERS: f64 = 1.0;
const SPACE: f64 = 2.4;
const BETWEEN_LINES: f64 = 2.0;
/// Letters are narrowed to this share of their width before they are made lower.
const NARROWEST: f64 = 0.72;

/// Each capital, and the marked ones that are written as it.
#[rustfmt::skip]
const PLAIN_FORMS: [(&str, &str); 26] = [
    ("A", "ÀÁÂÃÄÅĀĂĄ"), ("AE", "Æ"), ("C", "ÇĆĈĊČ"), ("D", "ÐĎĐ"), ("E", "ÈÉÊËĒĔĖĘĚ"), ("G", "ĜĞĠĢ"), ("H", "ĤĦ"),
    ("I", "ÌÍÎÏĨĪĬĮİ"), ("IJ", "Ĳ"), ("K", "Ķ"), ("L", "ĹĻĽĿŁ"), ("N", "ÑŃŅŇ"), ("O", "ÒÓÔÕÖØŌŎŐ"), ("OE", "Œ"),
    ("R", "ŔŖŘ"), ("S", "ŚŜŞŠȘ"), ("T", "ŢŤŦȚ"), ("TH", "Þ"), ("U", "ÙÚÛÜŨŪŬŮŰŲ"), ("W", "Ŵ"), ("Y", "ÝŶŸ"),
    ("Z", "ŹŻŽ"), ("'", "‘’`´"), ("-", "‐–—·"), (" ", "\u{a0}"), ("", "\"“”„«»®™"),
];

/// A name that the letters can spell.
pub struct Lettering(String);

impl Lettering {
    /// Accents are dropped. There is none for a name that is blank, too long, or in another script.
    pub fn of(name: &str) -> Option<Self> {
        let mut text = String::new();
        for letter in name.chars().flat_map(char::to_uppercase) {
            match PLAIN_FORMS.iter().find(|(_, marked)| marked.contains(letter)) {
                Some((plain, _)) => text += plain,
                None if ('\u{300}'..='\u{36f}').contains(&letter) => {}
                None => text.push(letter),
            }
        }
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_known = text.chars().all(|letter| letter == ' ' || letters::strokes_of(letter).is_some());
        (is_known && (1..=LONGEST).contains(&text.len())).then_some(Self(text))
    }

    /// Its width over its height, on one line.
    pub fn proportion(&self) -> f64 {
        width_of(&self.0) / letters::SIZE.y
    }

    /// A stretched piece's mesh, in the middle of a rectangle of these metres. It takes two lines if it is then larger.
    pub fn mesh(&self, room: Point) -> Mesh {
        let text = self.0.as_str();
        let middle_space = text.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(text.len() / 2));
        let one_line = vec![text];
        let two_lines = middle_space.map(|at| vec![&text[..at], &text[at + 1..]]);
        let lines = two_lines.filter(|lines| scale_of(lines, room).y > scale_of(&one_line, room).y).unwrap_or(one_line);
        let scale = scale_of(&lines, room);

        let mut mesh = Mesh::default();
        let mut pen = Point::new(0.0, height_of(&lines) / 2.0 - letters::SIZE.y);
        for line in lines {
            pen.x = -width_of(line) / 2.0;
            for letter in line.chars() {
                let placed = |corner: Point| {
                    let at = room / 2.0 + (pen + corner) * scale;
                    Point3::new(at.x, 0.0, at.y)
                };
                for quad in letters::quads(letters::strokes_of(letter).unwrap_or_default()) {
                    mesh.face(&quad.map(placed), WHITE);
                }
                pen.x += advance_of(letter);
            }
            pen.y -= letters::SIZE.y + BETWEEN_LINES;
        }
        mesh
    }
}

/// Metres to a step of the grid, across and up.
fn scale_of(lines: &[&str], room: Point) -> Point {
    let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f64::max);
    let most = room / Point::new(widest, height_of(lines));
    let up = most.y.min(most.x / NARROWEST);
    Point::new(most.x.min(up), up)
}

fn height_of(lines: &[&str]) -> f64 {
    lines.len() as f64 * (letters::SIZE.y + BETWEEN_LINES) - BETWEEN_LINES
}

fn width_of(line: &str) -> f64 {
    line.chars().map(advance_of).sum::<f64>() - BETWEEN_LETTERS
}

fn advance_of(letter: char) -> f64 {
    letters::strokes_of(letter).map_or(SPACE, |strokes| letters::width_of(strokes) + BETWEEN_LETTERS)
}
