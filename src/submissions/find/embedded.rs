//! Blocks of code, as a Markdown post holds them. Blank lines stand in for the rest of the file, so
//! that a compiler's or a traceback's line numbers are those of the file as saved.

use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::{Captures, Regex};

static READS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) \binput\( | \bstdin\b | (?i:scan[fl]?n?|read_?line|readln|getchar|gets)\s*\(
        | \bcin\s*>> | System\.in\b | readFileSync | \bopen\( | createInterface";
    Regex::new(pattern).expect("a valid pattern")
});

static PRINTS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i:print(f|ln)?!?|puts|write(line)?|console\.log)\s*\(|\bcout\s*<<|\bputs\s";
    Regex::new(pattern).expect("a valid pattern")
});

pub(super) fn reads_or_prints(text: &str) -> bool {
    READS.is_match(text) || PRINTS.is_match(text)
}

/// Whether `text` seems to both read input and print, which tells a whole program from a snippet in
/// any language.
pub(super) fn reads_and_prints(text: &str) -> bool {
    READS.is_match(text) && PRINTS.is_match(text)
}

/// A code block or a notebook's cell.
#[derive(Default)]
pub(super) struct Block {
    /// The language as the file spells it, which may be empty.
    pub label: String,
    /// Each line with its number in the file.
    pub lines: Vec<(usize, String)>,
}

impl Block {
    pub fn first_line(&self) -> usize {
        self.lines.first().map_or(1, |(number, _)| *number)
    }

    pub fn code(&self) -> String {
        self.lines.iter().flat_map(|(_, line)| [line, "\n"]).collect()
    }

    pub fn code_in_place(&self) -> String {
        let (mut text, mut next) = (String::new(), 1);
        for (number, line) in &self.lines {
            text += &"\n".repeat(number.saturating_sub(next));
            text.extend([line, "\n"]);
            next = next.max(*number) + 1;
        }
        text
    }
}

/// Returns a function that gives the line number of a byte offset in `text`.
pub(super) fn numbering(text: &str) -> impl Fn(usize) -> usize + use<> {
    let ends = Vec::from_iter(text.match_indices('\n').map(|(end, _)| end));
    move |offset| ends.partition_point(|&end| end < offset) + 1
}

pub(super) fn markdown(text: &str) -> Vec<Block> {
    let text = &without_template_tags(text);
    let (mut blocks, mut open, line_of) = (Vec::new(), None, numbering(text));
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = &kind { info } else { "" };
                let mut words = info.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
                let label = words.find(|word| !word.is_empty()).unwrap_or("").to_lowercase();
                open = Some((label, 0, String::new()));
            }
            Event::Text(piece) => {
                if let Some((_, first, code)) = &mut open {
                    *first = if code.is_empty() { line_of(range.start) } else { *first };
                    *code += &piece;
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                blocks.extend(open.take().map(|(label, first, code)| Block {
                    label,
                    lines: (first..).zip(code.lines().map(String::from)).collect(),
                }))
            }
            _ => {}
        }
    }
    blocks
}

/// Replaces the code tags of Jekyll, Hexo and Hugo with Markdown fences. Every line keeps its
/// number.
fn without_template_tags(text: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?xm) \{%-?\ *(?:end)?raw\ *-?%\}
            | (?:^[\ \t]*)? (?:\{%-?|\{\{<) \ * (?<end>end|/)? (?<name>highlight|codeblock) (?<words>[^\n}]*) \}\}?";
        Regex::new(pattern).expect("a valid pattern")
    });
    let fence = |tag: &Captures<'_>| {
        let Some(words) = tag.name("words") else { return String::new() };
        let label = words.as_str().rsplit("lang:").next().filter(|_| tag.name("end").is_none());
        format!("~~~~~~~~{}", label.unwrap_or_default())
    };
    TAG.replace_all(text, fence).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_between_a_blogs_tags_is_a_block_on_its_own_lines() {
        for post in [
            "Text\n{% highlight cpp linenos %}\nint a[][1] = {{0}};\n{% endhighlight %}\nMore",
            "Text\n{%- highlight cpp -%}{% raw %}\nint a[][1] = {{0}};\n{% endraw %}{%- endhighlight -%}",
            "{% raw %}\n```cpp\nint a[][1] = {{0}};\n```\n{% endraw %}",
            "\n```cpp\nint a[][1] = {% raw %}{{0}}{% endraw %};\n```",
            "\n{% codeblock a.cc lang:cpp %}\nint a[][1] = {{0}};\n{% endcodeblock %}",
            "\n{{< highlight cpp >}}\nint a[][1] = {{0}};\n{{< /highlight >}}\nMore",
        ] {
            let [block] = &super::markdown(post)[..] else { panic!("{post}") };
            assert_eq!(
                (&*block.label, &*block.code_in_place()),
                ("cpp", "\n\nint a[][1] = {{0}};\n")
            );
        }
    }
}
