//! Hands a tree to serde's derives. All that can be is outside the generic methods, and so compiled once.

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, SeqAccess, VariantAccess, Visitor, value::U64Deserializer};

use super::{LARGEST_NUMBER, Misfit, Node};

type Names = &'static [&'static str];
type Read<T> = Result<T, Misfit>;

/// The items of a list, or a record's fields in the order of `names`.
struct Items<'a> {
    node: &'a Node<'a>,
    names: Names,
    taken: usize,
}

struct Variant<'a> {
    position: usize,
    contents: &'a Node<'a>,
}

fn wanted<T>(kind: &str) -> Read<T> {
    Err(Misfit::new(&format!("{kind} is needed")))
}

fn position(what: &str, names: Names, name: &Node) -> Read<usize> {
    let name = name.text().unwrap_or_default();
    let position = names.iter().position(|known| *known == name);
    position.ok_or_else(|| Misfit::new(&format!("the {what} “{name}” is unknown")))
}

impl<'a> Node<'a> {
    #[inline(never)]
    fn list(&'a self, longest: usize) -> Read<Items<'a>> {
        match self {
            Node::List(items) if items.len() <= longest => Ok(Items { node: self, names: &[], taken: 0 }),
            Node::List(_) => wanted("a shorter list"),
            _ => wanted("a list"),
        }
    }

    #[inline(never)]
    fn record(&'a self, names: Names) -> Read<Items<'a>> {
        let Node::Record(fields) = self else { return wanted("a record") };
        let mut seen = vec![false; names.len()];
        for (name, _) in fields {
            let position = position("field", names, name)?;
            if std::mem::replace(&mut seen[position], true) {
                return Err(Misfit::new(&format!("the field “{}” stands twice", names[position])));
            }
        }
        Ok(Items { node: self, names, taken: 0 })
    }

    #[inline(never)]
    fn variant(&'a self, names: Names) -> Read<Variant<'a>> {
        let (name, contents) = match self {
            Node::Text(_) => (self, &Node::Null),
            Node::Record(fields) if fields.len() == 1 => (&fields[0].0, &fields[0].1),
            _ => return wanted("one choice"),
        };
        Ok(Variant { position: position("choice", names, name)?, contents })
    }
}

impl<'a> Items<'a> {
    /// `None` for a field that is left out, which then takes its default or is reported.
    #[inline(never)]
    fn take(&mut self) -> Option<&'a Node<'a>> {
        self.taken += 1;
        match self.node {
            Node::List(items) => items.get(self.taken - 1),
            record => record.field(self.names.get(self.taken - 1)?),
        }
    }

    #[inline(never)]
    fn blame(&self, misfit: Misfit) -> Misfit {
        let last = self.taken.saturating_sub(1);
        misfit.within(&self.names.get(last).map_or_else(|| format!("[{last}]"), |name| format!(".{name}")))
    }

    fn visit<'de, V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut self).map_err(|misfit| self.blame(misfit))
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.take().map(|node| seed.deserialize(node)).transpose()
    }
}

impl<'de, 'a> Deserializer<'de> for &'a Node<'a> {
    type Error = Misfit;

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match *self {
            Node::Whole(number @ ..=LARGEST_NUMBER) => visitor.visit_u64(number),
            Node::Whole(_) => wanted("a smaller number"),
            Node::Negative(number) => visitor.visit_i64(number),
            _ => wanted("a whole number"),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Node::Flag(flag) = *self { visitor.visit_bool(flag) } else { wanted("true or false") }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Node::Text(text) = self { visitor.visit_str(text) } else { wanted("text") }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Node::Null = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.list(usize::MAX)?.visit(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.list(length)?.visit(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        self.record(names)?.visit(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        Ok((seed.deserialize(U64Deserializer::new(self.position as u64))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        if let Node::Null = self.contents { Ok(()) } else { wanted("a plain name") }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self.contents)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.contents.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Read<V::Value> {
        self.contents.deserialize_struct("", names, visitor)
    }
}
