use super::*;
use crate::{ErrorCode, random::Key};

fn sample() -> Value {
    json!({
        "blocks": [{ "outline": [[0, 0], [90.25, 0], [90, 55, 3], [0, 60]], "seed": 42, "lotWidth": 9 }],
        "buildings": [{ "kind": "inn", "name": "Zum Löwen 獅", "extras": { "hidden": false, "a": null, "b": [] } }],
        "view": { "building": "buildings[0]", "floor": 0 },
    })
}

fn through_a_link(document: Value) -> Value {
    let mut back = decode_link(&encode_link(document).unwrap()).unwrap();
    assert_eq!(back.as_object_mut().unwrap().shift_remove("release").unwrap(), env!("CARGO_PKG_VERSION"));
    back
}

fn link_holding(json: &[u8]) -> String {
    format!("doc={}", BASE64.encode(compress_to_vec_zlib(json, 1)))
}

#[test]
fn a_document_comes_back_as_it_was_written() {
    assert_eq!(through_a_link(sample()), sample());
}

#[test]
fn defaults_are_dropped() {
    let block = json!({ "outline": [], "seed": 0, "hidden": false, "extras": null });
    let document = json!({ "version": 1, "blocks": [block], "buildings": [], "view": { "readOnly": false } });
    assert_eq!(through_a_link(document), json!({ "blocks": [{ "outline": [] }] }));
}

#[test]
fn null_stays_where_it_switches_something_off() {
    let document = json!({ "blocks": [{ "outline": [], "guideBoundaryProximity": null }] });
    assert_eq!(through_a_link(document.clone()), document);
}

#[test]
fn every_number_survives_and_no_link_ends_in_punctuation() {
    let mut random = Key(1).stream();
    for _ in 0..300 {
        let numbers = [random.unit() * 1e-300, random.between(-1e7, 1e7), random.unit() * 1e300];
        let document = json!({ "buildings": [{ "extras": numbers }] });
        assert_eq!(through_a_link(document.clone()), document);
        assert!(encode_link(document).unwrap().ends_with(|c: char| c.is_ascii_alphanumeric()));
    }
}

#[test]
fn a_cut_or_changed_link_is_never_another_document() {
    let link = encode_link(sample()).unwrap();
    let whole = decode_link(&link).unwrap();
    for at in 0..link.len() {
        for damaged in [link[..at].to_owned(), format!("{}Q{}", &link[..at], &link[at + 1..])] {
            match decode_link(&damaged) {
                Ok(document) => assert_eq!(document, whole),
                Err(error) => assert_eq!((error.code, &*error.path), (ErrorCode::InvalidInput, "link")),
            }
        }
    }
    assert!(decode_link(&link[..link.len() - 3]).is_err());
}

#[test]
fn a_link_that_swells_past_the_limit_is_too_large() {
    assert_eq!(decode_link(&link_holding(&vec![b' '; MOST_BYTES + 1])).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn a_link_from_a_later_release_says_so() {
    let error = decode_link(&link_holding(br#"{"harbours":[],"version":2,"release":"9.0.0"}"#)).unwrap_err();
    assert_eq!(error.code, ErrorCode::UnsupportedVersion);
    assert!(error.reason.ends_with("(in this link, made by Frontage 9.0.0)"), "{error}");
}

#[test]
fn links_open_as_they_are_pasted() {
    let link = encode_link(sample()).unwrap();
    let url = format!("https://example.org/town/?a=1#{link}");
    let encoded = url.replace('#', "%23").replace('=', "%3D");
    for pasted in [
        format!("#{link}"),
        format!("\u{feff} {url}\r\n"),
        format!("See (it is new: {url})."),
        format!("<{url}>"),
        format!("\"{link}\""),
        format!("{url}?utm_source=chat"),
        format!("{}\r\n> {}", &url[..70], &url[70..]),
        url.replace('_', "\\_").replace('-', "%2D"),
        encoded.replace('%', "%25"),
        encoded,
    ] {
        assert_eq!(decode_link(&pasted), decode_link(&link), "{pasted}");
    }
}

#[test]
fn a_typed_seed_is_one_block() {
    for (typed, seed) in [
        ("#seed=harbour", "harbour"),
        ("(https://example.org/#seed=harbour).", "harbour"),
        ("https://example.org/%23seed%3D%25E6%25B8%25AF", "港"),
        ("#Seed=гавань ", "гавань"),
        ("seed=old+town%2B%2E", "old town+."),
        ("#seed=inn (old)", "inn (old)"),
        ("#seed=100%", "100%"),
    ] {
        assert_eq!(decode_link(typed).unwrap()["blocks"][0]["seed"], seed);
    }
}

#[test]
fn what_is_no_link_is_refused() {
    for text in ["", "#", "#%%% broken", "https://example.org/", "#seed=", "#seed=%E6%B8", "#seed=a&lotWidth=3"] {
        assert_eq!(decode_link(text).unwrap_err().path, "link", "{text}");
    }
    assert_eq!(decode_link(&link_holding(b"[]")).unwrap_err().path, "link");
}
