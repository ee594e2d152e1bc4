//! Reads OSM XML, as openstreetmap.org, Overpass, JOSM and osmium write it.

use std::borrow::Cow;

use frontage_generators::{Error, Result, geometry::Point};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{Element, Elements, Member, Sort, Vertex, overpass, place};

/// The attributes of one XML element.
struct Attributes<'a>(Vec<(&'a str, Cow<'a, str>)>);

/// What is being read.
#[derive(Default)]
struct State {
    elements: Elements,
    /// An element that is deleted is read like the others, and then dropped.
    open: Option<(Element, bool)>,
    is_in_member: bool,
    is_in_remark: bool,
}

pub fn read(text: &str) -> Result<Elements> {
    let mut reader = Reader::from_str(text);
    let mut state = State::default();
    let mut depth = 0_usize;
    let mut has_root = false;
    loop {
        let event = reader.read_event().map_err(|error| broken(text, reader.error_position(), &error))?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) if depth == 0 => {
                require_osm(tag.name().0)?;
                has_root = true;
            }
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = Attributes::of(tag).map_err(|it| broken(text, reader.buffer_position(), &it))?;
                state.begin(tag.name().0, &attributes);
            }
            Event::Text(remark) if state.is_in_remark => overpass::check_remark(remark)?,
            Event::Eof if depth == 0 && has_root => return Ok(state.elements),
            Event::Eof => return Err(cut_short()),
            _ => {}
        }
        match &event {
            Event::Start(_) => depth += 1,
            Event::Empty(tag) => state.end(tag.name().0),
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                state.end(tag.name().0);
            }
            _ => {}
        }
    }
}

fn require_osm(root: &str) -> Result<()> {
    let what = match root.rsplit(':').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "osm" => return Ok(()),
        "osmchange" => "is a list of changes to OpenStreetMap, not a map; export the area itself",
        "html" => "is a web page, not a map; a download may have failed",
        _ => "is XML, but not OpenStreetMap's; convert KML, GPX or GML to GeoJSON, as `ogr2ogr` does",
    };
    Err(Error::invalid("text", what))
}

fn cut_short() -> Error {
    Error::invalid("text", "is cut short: its XML ends in the middle; save or download it again")
}

fn broken(text: &str, position: u64, error: &quick_xml::Error) -> Error {
    let (before, after) = text.as_bytes().split_at((position as usize).min(text.len()));
    if !after.contains(&b'>') {
        return cut_short();
    }
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    Error::invalid("text", format!("is broken XML at line {line}: {:.200}", error.to_string()))
}

impl<'a> Attributes<'a> {
    fn of(tag: &'a BytesStart) -> quick_xml::Result<Self> {
        let mut all = Vec::new();
        // The check for repeated names is quadratic, and the first of them will do.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            all.push((attribute.key.0, attribute.normalized_value(XmlVersion::Implicit1_0)?));
        }
        Ok(Self(all))
    }

    fn text(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value.trim())
    }

    fn id(&self, name: &str) -> Option<i64> {
        self.text(name).parse().ok()
    }

    fn place(&self, lon: &str, lat: &str) -> Option<Point> {
        place(self.text(lon).parse().ok()?, self.text(lat).parse().ok()?)
    }
}

impl State {
    fn begin(&mut self, name: &str, attributes: &Attributes) {
        if let Some(sort) = Sort::named(name) {
            let at = attributes.place("lon", "lat");
            let vertices = at.map(|at| Vertex { node: None, at: Some(at) }).into_iter().collect();
            let element = Element { sort, id: attributes.id("id").unwrap_or_default(), vertices, ..Element::default() };
            let is_deleted = attributes.text("action") == "delete" || attributes.text("visible") == "false";
            self.open = Some((element, is_deleted));
            return;
        }
        match (name, &mut self.open) {
            ("tag", Some((element, _))) => {
                element.tags.insert(attributes.text("k").to_owned(), attributes.text("v").into());
            }
            ("nd", Some((element, _))) => {
                let vertex = Vertex { node: attributes.id("ref"), at: attributes.place("lon", "lat") };
                match element.members.last_mut().filter(|_| self.is_in_member) {
                    Some(member) => member.vertices.push(vertex),
                    None => element.vertices.push(vertex),
                }
            }
            ("member", Some((element, _))) if attributes.text("type") == "way" => {
                let way = attributes.id("ref").unwrap_or_default();
                element.members.push(Member {
                    way,
                    is_inner: attributes.text("role") == "inner",
                    vertices: Vec::new(),
                });
                self.is_in_member = true;
            }
            // JOSM lists a box for each download.
            ("bounds", None) => {
                let own = attributes.place("minlon", "minlat").zip(attributes.place("maxlon", "maxlat"));
                let all = own.filter(|(low, high)| low.cmplt(*high).all()).into_iter().chain(self.elements.bounds);
                self.elements.bounds = all.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            }
            ("remark", None) => self.is_in_remark = true,
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        self.is_in_member &= name != "member";
        self.is_in_remark = false;
        if Sort::named(name).is_some() {
            self.elements.all.extend(self.open.take().filter(|(_, is_deleted)| !is_deleted).map(|open| open.0));
        }
    }
}
