//! Code that a student has typed or pasted into the text box of a learning system.

use html5gum::{Token, Tokenizer};

use super::embedded::Block;

const LINE_TAGS: [&str; 11] =
    ["p", "div", "pre", "li", "tr", "h2", "h3", "h4", "h5", "h6", "blockquote"];
/// Tags whose text is left out. `h1` is among them, because Canvas puts the assignment's title and
/// the student's name there.
const UNSHOWN_TAGS: [&str; 4] = ["title", "style", "script", "h1"];

/// The text of a page as a browser shows it, with the lines numbered as they appear there.
pub(super) struct OnlineText {
    pub whole: Block,
    /// The parts that are formatted as code.
    pub blocks: Vec<Block>,
}

impl OnlineText {
    pub fn parse(html: &str) -> OnlineText {
        let (mut text, mut starts, mut ranges) = (String::new(), Vec::new(), Vec::new());
        let mut is_shown = true;
        for Ok(token) in Tokenizer::new(html) {
            let at_start = text.is_empty() || text.ends_with('\n');
            let (name, opens) = match token {
                Token::StartTag(tag) => (tag.name, true),
                Token::EndTag(tag) => (tag.name, false),
                Token::String(piece) if is_shown => {
                    let piece = String::from_utf8_lossy(&piece);
                    // Outside `pre`, a line end right after a tag that ends a line is only
                    // formatting of the HTML source, so it is dropped.
                    let layout = piece.trim_start_matches(' ').strip_prefix('\n');
                    let shown = match layout.filter(|_| at_start && starts.is_empty()) {
                        Some(rest) if rest.trim_ascii().is_empty() => "",
                        rest => rest.unwrap_or(&piece),
                    };
                    // Editors store indentation as non-breaking spaces, so those become ordinary
                    // spaces.
                    text += &shown.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
                    continue;
                }
                _ => continue,
            };
            let name = &*String::from_utf8_lossy(&name);
            if UNSHOWN_TAGS.contains(&name) {
                is_shown = !opens;
            } else if name == "br" || LINE_TAGS.contains(&name) && !at_start {
                text.push('\n');
            }
            match (name, opens) {
                ("pre", true) => starts.push(text.len()),
                ("pre", false) => ranges.extend(
                    starts.pop().filter(|_| starts.is_empty()).map(|start| start..text.len()),
                ),
                _ => {}
            }
        }
        let line_of = super::embedded::numbering(&text);
        let block = |range: std::ops::Range<usize>| Block {
            label: String::new(),
            lines: (line_of(range.start)..).zip(text[range].lines().map(String::from)).collect(),
        };
        OnlineText { whole: block(0..text.len()), blocks: ranges.into_iter().map(block).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_gives_the_lines_that_the_student_saw() {
        for html in [
            "<html><head><title>x</title></head><body><pre>if a &lt; b:\r\n  c</pre></body></html>",
            "<h1>Snake: Kim</h1>\n  <div>\n    <p>if a &lt; b:</p>\n    <p>&nbsp; c</p>\n</div>",
            "<p><span>if</span> a &#60; b:<br />\n&nbsp;&nbsp;c<br></p>",
            "<pre>if a &lt; b:</pre><pre><code>  c</code></pre>",
        ] {
            assert_eq!(OnlineText::parse(html).whole.code(), "if a < b:\n  c\n", "{html}");
        }
        let page = OnlineText::parse("<p>Here:</p><pre>a\n\nb</pre><p>Thanks</p>");
        assert_eq!(page.blocks[0].code_in_place(), "\na\n\nb\n");
    }
}
