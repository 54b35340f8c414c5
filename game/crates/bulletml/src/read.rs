//! Reads the elements of BulletML from a tree of XML. Namespaces make no difference.

use crate::{
    document::{Amount, AmountKind, Bullet, Definition, Document, Fire, Launch, Reference, Step},
    error::{Error, Result, excerpt},
    expression::Expression,
    expression_parser,
    xml::XmlText,
};
use ashroot_content::suggestion;
use ashroot_core::text::NOT_TEXT;
use roxmltree::Node;

/// The most elements that may be open at once.
const MAX_DEPTH: usize = 200;
/// An emitter runs only so many threads at once.
const MAX_TOPS: usize = 128;
const STEPS: [&str; 10] = [
    "action",
    "actionRef",
    "fire",
    "fireRef",
    "repeat",
    "wait",
    "changeDirection",
    "changeSpeed",
    "accel",
    "vanish",
];
const AMOUNT_KINDS: [(&str, AmountKind); 4] = [
    ("absolute", AmountKind::Absolute),
    ("relative", AmountKind::Relative),
    ("sequence", AmountKind::Sequence),
    ("aim", AmountKind::Aim),
];

struct Reader<'a> {
    text: &'a XmlText,
    document: Document,
    /// The number of the highest parameter so far in the element that is being read.
    parameter_count: usize,
}

pub fn read(text: &XmlText) -> Result<Document> {
    let tree = text.parse()?;
    let mut reader = Reader { text, document: Document::default(), parameter_count: 0 };
    reader.root(tree.root_element())?;
    Ok(reader.document)
}

fn name_of<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

/// The elements directly inside `node` that have one of these names.
fn children<'a, 'b>(node: Node<'a, 'b>, names: &[&str]) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(|child| names.contains(&name_of(*child)))
}

impl Reader<'_> {
    fn root(&mut self, root: Node) -> Result<()> {
        if name_of(root) != "bulletml" {
            let found = excerpt(name_of(root));
            return Err(self.error(root, format!("the file must begin with <bulletml>, and not <{found}>")));
        }
        self.document.is_horizontal = match root.attribute("type").map(str::trim) {
            None | Some("none" | "vertical") => false,
            Some("horizontal") => true,
            Some(_) => return Err(self.error(root, "the type must be none, vertical or horizontal")),
        };
        self.check_contents(root, &["action", "fire", "bullet"])?;
        for node in root.children().filter(Node::is_element) {
            let index = self.define(node)?;
            let is_top = self.label(node)?.is_some_and(|label| label.starts_with("top"));
            if is_top && name_of(node) == "action" {
                self.document.tops.push(index);
            }
            if self.document.tops.len() > MAX_TOPS {
                return Err(
                    self.error(node, format!("there are more than {MAX_TOPS} top actions; split the file"))
                );
            }
        }
        if self.document.tops.is_empty() {
            let message = "no action has a label that begins with \"top\", so nothing would be fired; \
                           give the first action label=\"top\"";
            return Err(self.error(root, message));
        }
        Ok(())
    }

    /// Reads an action, a fire or a bullet, and returns its index among those of its kind.
    fn define(&mut self, node: Node) -> Result<usize> {
        if node.ancestors().count() > MAX_DEPTH {
            let message = format!("this is nested more than {MAX_DEPTH} elements deep; use an <actionRef>");
            return Err(self.error(node, message));
        }
        Ok(match name_of(node) {
            "action" => {
                let action = self.definition(node, Self::action)?;
                self.document.actions.add(action)
            }
            "fire" => {
                let fire = self.definition(node, Self::fire)?;
                self.document.fires.add(fire)
            }
            _ => {
                let bullet = self.definition(node, Self::bullet)?;
                self.document.bullets.add(bullet)
            }
        })
    }

    fn definition<T>(&mut self, node: Node, read: fn(&mut Self, Node) -> Result<T>) -> Result<Definition<T>> {
        let outer_count = std::mem::take(&mut self.parameter_count);
        let body = read(self, node)?;
        let parameter_count = self.parameter_count;
        self.parameter_count = parameter_count.max(outer_count);
        Ok(Definition { label: self.label(node)?, line: self.text.line_of(node), parameter_count, body })
    }

    fn action(&mut self, node: Node) -> Result<Vec<Step>> {
        self.check_contents(node, &STEPS)?;
        children(node, &STEPS).map(|child| self.step(child)).collect()
    }

    fn fire(&mut self, node: Node) -> Result<Fire> {
        self.check_contents(node, &["direction", "speed", "bullet", "bulletRef"])?;
        let bullet = self.reference(self.required(node, &["bullet", "bulletRef"])?)?;
        Ok(Fire { launch: self.launch(node)?, bullet })
    }

    fn bullet(&mut self, node: Node) -> Result<Bullet> {
        self.check_contents(node, &["direction", "speed", "action", "actionRef"])?;
        // The reference library runs the actions that are written in place first.
        let in_order = children(node, &["action"]).chain(children(node, &["actionRef"]));
        let actions = in_order.map(|child| self.reference(child)).collect::<Result<_>>()?;
        let action_parameter_count = self.parameter_count;
        Ok(Bullet { launch: self.launch(node)?, actions, action_parameter_count })
    }

    fn step(&mut self, node: Node) -> Result<Step> {
        Ok(match name_of(node) {
            "action" | "actionRef" => Step::Action(self.reference(node)?),
            "fire" | "fireRef" => Step::Fire(self.reference(node)?),
            "repeat" => {
                self.check_contents(node, &["times", "action", "actionRef"])?;
                self.required(node, &["action", "actionRef"])?;
                let times = self.expression(self.required(node, &["times"])?)?;
                let actions = children(node, &["action", "actionRef"]).map(|child| self.reference(child));
                Step::Repeat { times, actions: actions.collect::<Result<_>>()? }
            }
            "wait" => Step::Wait(self.expression(node)?),
            "changeDirection" => {
                self.check_contents(node, &["direction", "term"])?;
                let direction = self.amount(self.required(node, &["direction"])?)?;
                Step::ChangeDirection { direction, term: self.term(node)? }
            }
            "changeSpeed" => {
                self.check_contents(node, &["speed", "term"])?;
                let speed = self.amount(self.required(node, &["speed"])?)?;
                Step::ChangeSpeed { speed, term: self.term(node)? }
            }
            "accel" => {
                self.check_contents(node, &["horizontal", "vertical", "term"])?;
                let horizontal = self.optional_amount(node, "horizontal")?;
                let vertical = self.optional_amount(node, "vertical")?;
                Step::Accel { horizontal, vertical, term: self.term(node)? }
            }
            _ => {
                self.check_contents(node, &[])?;
                Step::Vanish
            }
        })
    }

    fn reference(&mut self, node: Node) -> Result<Reference> {
        let name = name_of(node);
        if !name.ends_with("Ref") {
            return self.define(node).map(Reference::Inline);
        }
        self.check_contents(node, &["param"])?;
        let Some(label) = self.label(node)? else {
            return Err(self.error(node, format!("<{name}> needs a label, as in <{name} label=\"name\"/>")));
        };
        let arguments =
            children(node, &["param"]).map(|child| self.expression(child)).collect::<Result<_>>()?;
        Ok(Reference::Labelled { label, arguments, line: self.text.line_of(node) })
    }

    fn label(&self, node: Node) -> Result<Option<String>> {
        match node.attribute("label") {
            // Two labels that could not be decoded might look alike.
            Some(label) if label.contains(char::REPLACEMENT_CHARACTER) => Err(self.error(node, NOT_TEXT)),
            label => Ok(label.map(|label| label.trim().to_owned())),
        }
    }

    fn launch(&mut self, node: Node) -> Result<Launch> {
        let direction = self.optional_amount(node, "direction")?;
        Ok(Launch { direction, speed: self.optional_amount(node, "speed")? })
    }

    fn term(&mut self, parent: Node) -> Result<Expression> {
        self.expression(self.required(parent, &["term"])?)
    }

    fn optional_amount(&mut self, parent: Node, name: &str) -> Result<Option<Amount>> {
        children(parent, &[name]).next().map(|node| self.amount(node)).transpose()
    }

    fn amount(&mut self, node: Node) -> Result<Amount> {
        let name = name_of(node);
        let (kinds, default) =
            if name == "direction" { (&AMOUNT_KINDS[..], "aim") } else { (&AMOUNT_KINDS[..3], "absolute") };
        let given = node.attribute("type").map_or(default, str::trim);
        let Some(&(_, kind)) = kinds.iter().find(|(known, _)| *known == given) else {
            let known: Vec<&str> = kinds.iter().map(|(known, _)| *known).collect();
            let message =
                format!("<{name}> has no type \"{}\"; use one of: {}", excerpt(given), known.join(", "));
            return Err(self.error(node, message));
        };
        Ok(Amount { kind, value: self.expression(node)? })
    }

    fn expression(&mut self, node: Node) -> Result<Expression> {
        self.check_contents(node, &[])?;
        let text: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
        let expression = expression_parser::parse(&text)
            .map_err(|message| self.error(node, format!("in <{}>, {message}", name_of(node))))?;
        self.parameter_count = self.parameter_count.max(expression.parameter_count());
        Ok(expression)
    }

    /// The first element inside `parent` that has one of these names.
    fn required<'a, 'b>(&self, parent: Node<'a, 'b>, names: &[&str]) -> Result<Node<'a, 'b>> {
        children(parent, names).next().ok_or_else(|| {
            self.error(parent, format!("<{}> needs <{}> inside it", name_of(parent), names.join("> or <")))
        })
    }

    /// Fails if `parent` holds an element that has none of these names.
    fn check_contents(&self, parent: Node, names: &[&str]) -> Result<()> {
        let is_stray = |child: &Node| child.is_element() && !names.contains(&name_of(*child));
        let Some(stray) = parent.children().find(is_stray) else { return Ok(()) };
        let found = excerpt(name_of(stray));
        let allowed = if names.is_empty() {
            "no elements".to_owned()
        } else {
            format!("only <{}>", names.join(">, <"))
        };
        let hint = suggestion(&found, names.iter().copied());
        let parent = name_of(parent);
        Err(self.error(stray, format!("<{found}> cannot be inside <{parent}>, which holds {allowed}{hint}")))
    }

    fn error(&self, node: Node, message: impl ToString) -> Error {
        Error::on_line(self.text.line_of(node), message)
    }
}
