//! Turns typed values into sentences, from the catalogues in `locales/`.
//!
//! A value names its message by how it serialises: `#[serde(tag = "@note")]` on an enum makes its
//! variant `SavedAs` the message `note-saved-as`, and the variant's fields are the arguments.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Locale {
    Korean,
    English,
}

macro_rules! catalogue {
    ($code:literal) => {
        concat!(
            include_str!(concat!("locales/", $code, "/errors.ftl")),
            include_str!(concat!("locales/", $code, "/foreign.ftl")),
            include_str!(concat!("locales/", $code, "/help.ftl")),
            include_str!(concat!("locales/", $code, "/mistakes.ftl")),
            include_str!(concat!("locales/", $code, "/problem.ftl")),
            include_str!(concat!("locales/", $code, "/reports.ftl")),
            include_str!(concat!("locales/", $code, "/scenarios.ftl")),
        )
    };
}

/// What a person reads is in this language. What programs read is always in English.
static CHOSEN: OnceLock<Locale> = OnceLock::new();

#[cfg(test)]
thread_local! {
    /// Tests share one process, so each test chooses the locale for its own thread only.
    pub(crate) static CHOSEN_BY_TEST: std::cell::Cell<Option<Locale>> = Default::default();
}

type Bundle = FluentBundle<FluentResource>;

impl Locale {
    pub const ALL: [Locale; 2] = [Locale::Korean, Locale::English];

    /// Finds the locale for a name such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub fn named(name: &str) -> Option<Locale> {
        let code = name.trim().split(['-', '_', '.']).next()?;
        Locale::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }

    /// Sets the locale of this process. Only the first call has an effect.
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> Locale {
        #[cfg(test)]
        if let Some(locale) = CHOSEN_BY_TEST.get() {
            return locale;
        }
        CHOSEN.get().copied().unwrap_or(Locale::English)
    }

    pub fn code(self) -> &'static str {
        match self {
            Locale::Korean => "ko",
            Locale::English => "en",
        }
    }

    pub fn catalogue(self) -> &'static str {
        match self {
            Locale::Korean => catalogue!("ko"),
            Locale::English => catalogue!("en"),
        }
    }

    fn load(self) -> Bundle {
        let mut bundle =
            Bundle::new_concurrent(vec![self.code().parse().expect("a language code")]);
        // Fluent would otherwise wrap each argument in invisible marks for right-to-left text, and
        // those would end up in terminals and in JSON.
        bundle.set_use_isolating(false);
        #[cfg(feature = "judge")]
        bundle
            .add_function("FOREIGN", move |arguments, _| match arguments {
                [FluentValue::String(text)] => {
                    self.render(&super::foreign::recognised(text)).into()
                }
                _ => FluentValue::Error,
            })
            .expect("the name is free");
        let resource = FluentResource::try_new(self.catalogue().into()).expect("valid Fluent");
        bundle.add_resource(resource).expect("no message stands twice");
        bundle
    }

    fn bundle(self) -> &'static Bundle {
        static KOREAN: LazyLock<Bundle> = LazyLock::new(|| Locale::Korean.load());
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Locale::English.load());
        match self {
            Locale::Korean => &KOREAN,
            Locale::English => &ENGLISH,
        }
    }

    /// Turns a value into its sentence in this locale. The items of a list are joined with commas.
    pub fn words(self, value: &impl Serialize) -> String {
        self.render(&serde_json::to_value(value).expect("a message is plain data"))
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// A message that takes no arguments.
    pub fn text(self, id: &str) -> String {
        self.format(id, &Map::new())
    }

    fn render(self, value: &Value) -> String {
        match value {
            Value::Null => "none".into(),
            Value::String(text) => text.clone(),
            Value::Array(items) => self.render_each(items).join(", "),
            Value::Object(fields) => match fields.iter().find(|(key, _)| key.starts_with('@')) {
                Some((_, Value::Array(chain))) => {
                    let mut links = self.render_each(chain);
                    links.retain(|link| !link.is_empty());
                    links.dedup();
                    links.join(": ")
                }
                Some((tag, Value::String(name))) => {
                    self.format(format!("{}-{name}", &tag[1..]).trim_start_matches('-'), fields)
                }
                _ => value.to_string(),
            },
            Value::Bool(_) | Value::Number(_) => value.to_string(),
        }
    }

    fn render_each(self, values: &[Value]) -> Vec<String> {
        values.iter().map(|value| self.render(value)).collect()
    }

    fn format(self, id: &str, fields: &Map<String, Value>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in fields.iter().filter(|(name, _)| !name.starts_with('@')) {
            // Fluent stores numbers as floats, which would round a huge one, so a number that does
            // not fit in an `i32` is passed as text.
            let number = value.as_i64().and_then(|number| i32::try_from(number).ok());
            arguments
                .set(name, number.map_or_else(|| self.render(value).into(), FluentValue::from));
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

/// Turns a value into its sentence in the chosen locale.
#[cfg_attr(not(feature = "judge"), expect(dead_code))]
pub(crate) fn words(value: &impl Serialize) -> String {
    Locale::chosen().words(value)
}

/// Makes a value for a message that has no type of its own: `message!("id", name, other = 1)`.
macro_rules! message {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        serde_json::json!({
            "@": $id $(, stringify!($name): $crate::report::locale::message!(@value $name $($value)?))*
        })
    };
}
pub(crate) use message;

/// Like [`message!`], but returns the finished sentence in the chosen locale.
#[cfg(feature = "judge")]
macro_rules! say {
    ($($message:tt)*) => {
        $crate::report::locale::words(&$crate::report::locale::message!($($message)*))
    };
}
#[cfg(feature = "judge")]
pub(crate) use say;
