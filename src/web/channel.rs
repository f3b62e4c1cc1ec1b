//! Lines of JSON to the page and back.

use std::io::{BufRead, Write};
use std::sync::{Arc, Mutex};

use serde::de::DeserializeOwned;

use super::protocol::Message;
use crate::common::error::Result;

#[derive(Clone)]
pub(super) struct Channel {
    input: Arc<Mutex<dyn BufRead + Send>>,
    output: Arc<Mutex<dyn Write + Send>>,
}

impl Channel {
    pub fn new(input: impl BufRead + Send + 'static, output: impl Write + Send + 'static) -> Self {
        Channel { input: Arc::new(Mutex::new(input)), output: Arc::new(Mutex::new(output)) }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let mut line = String::new();
        self.input.lock().expect("reading does not panic").read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }

    pub fn tell(&self, message: &Message) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        Ok(self.output.lock().expect("writing does not panic").write_all(line.as_bytes())?)
    }

    pub fn ask<T: DeserializeOwned>(&self, question: &Message) -> Result<T> {
        self.tell(question)?;
        self.read()
    }
}
