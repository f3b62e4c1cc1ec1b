//! Finds the class names in a Java source, which decide what its file must be called and which
//! class is launched.

use tree_sitter::Node;

use super::outline::Dialect;
use super::shape::Shape;

pub(crate) struct JavaNames {
    /// The public top-level type, which the file must be named after.
    pub public: String,
    /// The type that has `main`, written as the `java` command expects it, such as `a.b.A$B`.
    pub main: String,
}

const TYPES: &[&str] =
    &["class_declaration", "enum_declaration", "interface_declaration", "record_declaration"];
/// A type whose name is this long is ignored, because the name may be too long for a file name.
const LONGEST_NAME: usize = 200;

impl JavaNames {
    /// The names that BOJ requires: the class must be called `Main`.
    pub fn required() -> JavaNames {
        JavaNames { public: "Main".into(), main: "Main".into() }
    }

    pub fn of(source: &str) -> JavaNames {
        let tree = Dialect::Java.parse(source);
        let text = |node: Node<'_>| &source[node.byte_range()];
        let field = |node: Node<'_>, name: &str| node.child_by_field_name(name).map_or("", text);
        let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
        // The stack holds each node that is still to be visited, with the name of the type that
        // contains it, such as `Outer$Inner`.
        let mut waiting = vec![(tree.root_node(), String::new())];
        while let Some((node, mut owner)) = waiting.pop() {
            if node.is(&["package_declaration"]) {
                let name = node.parts().last().copied().map_or("", text);
                package = name.split_whitespace().chain(["."]).collect();
            } else if node.is(TYPES) {
                let modifiers = node.child(0).filter(|first| first.is(&["modifiers"]));
                let is_public = modifiers.is_some_and(|all| {
                    all.children(&mut all.walk()).any(|it| it.kind() == "public")
                });
                public = public.or((is_public && owner.is_empty()).then(|| field(node, "name")));
                owner += if owner.is_empty() { "" } else { "$" };
                owner += field(node, "name");
            } else if node.is(&["method_declaration"]) {
                let is_main = (field(node, "type"), field(node, "name")) == ("void", "main")
                    && field(node, "parameters").contains("String");
                mains.extend((is_main && !owner.is_empty()).then_some(owner));
                continue;
            }
            if owner.len() < LONGEST_NAME {
                waiting.extend(node.parts().into_iter().rev().map(|part| (part, owner.clone())));
            }
        }
        let public = public.filter(|name| name.len() < LONGEST_NAME).unwrap_or("Main");
        let main = mains.iter().min_by_key(|name| *name != public).map_or(public, String::as_str);
        JavaNames { public: public.into(), main: package + main }
    }
}

#[cfg(test)]
mod tests {
    use super::JavaNames;

    #[test]
    fn names_come_from_code_and_not_from_comments_or_strings() {
        let main = "public static void main(String[] a) {}";
        for (source, public, launched) in [
            (format!("class Main {{ {main} }}"), "Main", "Main"),
            (format!("package a . b; public final class 뱀 {{ {main} }}"), "뱀", "a.b.뱀"),
            (format!("@A public enum E {{ X; {main} }}"), "E", "E"),
            (format!("public class Typo {{ int x = ; {main} }}"), "Typo", "Typo"),
            (format!("class H {{ void main(int n) {{}} }} class M {{ {main} }}"), "Main", "M"),
            (format!("interface Run {{ {main} }}"), "Main", "Run"),
            (format!("public class A {{ public static class B {{ {main} }} }}"), "A", "A$B"),
            (format!("class Old {{ {main} }} public class New {{ {main} }}"), "New", "New"),
            (
                format!("// public class X\n/* package y; */ class Z {{ char c = '}}'; {main} }}"),
                "Main",
                "Z",
            ),
            (
                format!("class S {{ String s = \"\\\" class T {{\"; class U {{}} {main} }}"),
                "Main",
                "S",
            ),
        ] {
            let names = JavaNames::of(&source);
            assert_eq!((&*names.public, &*names.main), (public, launched), "{source}");
        }
    }
}
