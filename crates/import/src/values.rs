//! Lists and objects in a feature's properties, which programs often save as text.

use std::borrow::Cow;

use serde_json::Value;

/// The value itself, or the list or object that its text spells in JSON, in Python or as GDAL writes a list.
pub fn decoded(value: &Value) -> Cow<'_, Value> {
    let parsed = value.as_str().map(str::trim).and_then(|text| match text.chars().next()? {
        '[' | '{' => serde_json::from_str(text).or_else(|_| serde_json::from_str(&python_as_json(text))).ok(),
        '(' => gdal_list(text),
        _ => None,
    });
    parsed.map_or(Cow::Borrowed(value), Cow::Owned)
}

/// The text of a string, a number or a truth value. Pandas writes "nan" where there is no value.
pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim()).filter(|text| !["", "nan"].contains(text)).map(str::to_owned),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Such as `(2:residential,service)`.
fn gdal_list(text: &str) -> Option<Value> {
    let (count, items) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(':')?;
    (count.parse() == Ok(items.split(',').count())).then(|| items.split(',').collect())
}

/// Python quotes a string with either mark, and has words of its own for null, true and false.
fn python_as_json(text: &str) -> String {
    const WORDS: [(&str, &str); 4] = [("None", "null"), ("nan", "null"), ("True", "true"), ("False", "false")];
    let mut json = String::new();
    let mut letters = text.chars();
    loop {
        let rest = letters.as_str();
        if let Some((word, meaning)) = WORDS.iter().find(|(word, _)| rest.starts_with(word)) {
            json.push_str(meaning);
            letters = rest[word.len()..].chars();
            continue;
        }
        match letters.next() {
            Some(quote @ ('\'' | '"')) => {
                let mut string = String::new();
                while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
                    string.extend(if letter == '\\' { letters.next() } else { Some(letter) });
                }
                json.push_str(&Value::from(string).to_string());
            }
            Some(letter) => json.push(letter),
            None => return json,
        }
    }
}
