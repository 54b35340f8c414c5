//! The paths by which a patch names a field, such as `look.fog_distance`, `phases[1]` or `enemies[wisp].weight`.

use crate::{
    ron_text::{Node, Shape},
    spelling::suggestion,
};

const SEPARATORS: [char; 3] = ['.', '[', ']'];

/// The error follows the name of the file.
pub(super) fn find<'n, 'a>(root: &'n Node<'a>, path: &str) -> Result<&'n Node<'a>, String> {
    path.split(SEPARATORS).filter(|step| !step.is_empty()).try_fold(root, child)
}

/// The path of an item of the list at `list_path`. It goes by the item's name if it can, which still fits after
/// another patch has removed an earlier item.
pub(super) fn of_item(list_path: &str, list: &Node, index: usize) -> String {
    let name = list.child(index).and_then(name_of).filter(|name| {
        !name.contains(SEPARATORS)
            && child(list, name).is_ok_and(|found| found.span == list.members[index].value.span)
    });
    format!("{list_path}[{}]", name.unwrap_or_else(|| index.to_string()))
}

pub(super) fn name_of(item: &Node) -> Option<String> {
    ron::from_str(item.field("name")?.text()).ok()
}

fn child<'n, 'a>(parent: &'n Node<'a>, step: &str) -> Result<&'n Node<'a>, String> {
    match parent.shape {
        // `check` prints the names of variants in paths, so they are allowed.
        _ if parent.name == step => Ok(parent),
        Shape::List => {
            let mut items = parent.members.iter().map(|member| &member.value);
            let item = match step.parse() {
                Ok(index) => items.nth(index),
                Err(_) => items.find(|item| name_of(item).is_some_and(|name| name == step)),
            };
            item.ok_or(format!("has no item {step} in this list"))
        }
        Shape::Tuple if parent.members.len() == 1 => child(&parent.members[0].value, step),
        _ => parent
            .field(step)
            .ok_or_else(|| format!("has no field \"{step}\" here{}", suggestion(step, parent.keys()))),
    }
}
