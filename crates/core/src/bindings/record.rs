//! Lets serde write to a [`Tape`], in the shapes that JSON has.

use serde::{
    Serialize, Serializer,
    ser::{Error as _, Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple, SerializeTupleStruct},
};
use serde_json::{Error, Result};

use super::tape::{ARRAY, END, FALSE, NULL, OBJECT, TRUE, Tape};

/// Methods that are each one call on the tape.
macro_rules! scalars {
    ($($method:ident($($argument:tt: $type:ty),*) => $record:ident($($value:expr)?);)*) => {$(
        fn $method(self, $($argument: $type),*) -> Result<()> {
            self.$record($($value)?);
            Ok(())
        }
    )*};
}

impl Serializer for &mut Tape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    scalars! {
        serialize_bool(value: bool) => step(if value { TRUE } else { FALSE });
        serialize_i8(value: i8) => number(value.into());
        serialize_i16(value: i16) => number(value.into());
        serialize_i32(value: i32) => number(value.into());
        serialize_i64(value: i64) => number(value as f64);
        serialize_u8(value: u8) => number(value.into());
        serialize_u16(value: u16) => number(value.into());
        serialize_u32(value: u32) => number(value.into());
        serialize_u64(value: u64) => number(value as f64);
        serialize_f32(value: f32) => number(value.into());
        serialize_f64(value: f64) => number(value);
        serialize_char(value: char) => string(&value.to_string());
        serialize_str(value: &str) => string(value);
        serialize_none() => step(NULL);
        serialize_unit() => step(NULL);
        serialize_unit_struct(_: &'static str) => step(NULL);
        serialize_unit_variant(_: &'static str, _: u32, variant: &'static str) => name(variant);
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<()> {
        self.collect_seq(bytes)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<()> {
        self.collect_map([(variant, value)])
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.step(ARRAY);
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Self> {
        self.serialize_seq(None)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.step(OBJECT);
        Ok(self)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self> {
        self.serialize_map(None)
    }

    fn serialize_tuple_variant(self, name: &str, _: u32, _: &str, _: usize) -> Result<Impossible<(), Error>> {
        Err(untagged(name))
    }

    fn serialize_struct_variant(self, name: &str, _: u32, _: &str, _: usize) -> Result<Impossible<(), Error>> {
        Err(untagged(name))
    }
}

fn untagged(name: &str) -> Error {
    Error::custom(format!("{name} has variants with fields, so it needs #[serde(tag)] or #[serde(untagged)]"))
}

macro_rules! arrays {
    ($($kind:ident::$method:ident),*) => {$(
        impl $kind for &mut Tape {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
                value.serialize(&mut **self)
            }

            scalars! { end() => end_array(); }
        }
    )*};
}

arrays!(SerializeSeq::serialize_element, SerializeTuple::serialize_element, SerializeTupleStruct::serialize_field);

impl SerializeMap for &mut Tape {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        key.serialize(&mut **self)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        value.serialize(&mut **self)
    }

    scalars! { end() => step(END); }
}

impl SerializeStruct for &mut Tape {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<()> {
        self.name(name);
        value.serialize(&mut **self)
    }

    scalars! { end() => step(END); }
}
