//! AccessKit does nothing in a browser. This sends egui's tree to `web/mirror.js`, which keeps it as
//! HTML, and brings that HTML's actions back. It knows no screen.
//! <https://github.com/emilk/egui/issues/2391>

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
    },
};
use serde::{Deserialize, Serialize};

use super::bindings;
use crate::frame::Redraw;

pub(super) fn plugin(app: &mut App) {
    let receive =
        receive_action.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, receive).add_systems(Last, send_tree);
}

#[derive(Serialize, Default, PartialEq)]
struct Mirror {
    /// The name of the open dialog, in which case `nodes` are only its own.
    dialog: Option<String>,
    nodes: Vec<MirroredNode>,
    announcements: Vec<MirroredNode>,
}

#[derive(Serialize, PartialEq)]
struct MirroredNode {
    /// As text, since JavaScript's numbers cannot hold it.
    id: String,
    control: Option<String>,
    role: &'static str,
    text: String,
    value: Option<String>,
    max_length: Option<f64>,
    checked: Option<bool>,
    disabled: bool,
    /// Left, top, width and height, in CSS pixels.
    rect: [i32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "action")]
enum PageAction {
    Click { id: String },
    Focus { id: String },
    Input { id: String, value: String },
    Blur,
}

/// One action a frame, so that each meets the screen as the one before left it.
fn receive_action(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut redraw: ResMut<Redraw>,
) -> Result {
    let (mut context, mut input) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let Some(json) = bindings::next_action() else { return Ok(()) };
    redraw.request();
    let (action, id, data) = match serde_json::from_str(&json)? {
        PageAction::Click { id } => (Action::Click, id, None),
        PageAction::Focus { id } => (Action::Focus, id, None),
        PageAction::Input { id, value } => {
            (Action::SetValue, id, Some(ActionData::Value(value.into())))
        }
        PageAction::Blur => {
            context.get_mut().memory_mut(egui::Memory::stop_text_input);
            return Ok(());
        }
    };
    let request =
        ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id.parse()?), data };
    input.events.push(egui::Event::AccessKitActionRequest(request));
    Ok(())
}

fn send_tree(egui: Single<(&mut EguiContext, &EguiOutput)>, mut sent: Local<Mirror>) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else { return Ok(()) };
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let root = egui::accesskit_root_id().accesskit_id();
    let dialog = update.nodes.iter().find(|(_, node)| node.is_modal());
    let zoom = context.get_mut().zoom_factor();
    let list = |top, is_live: bool| {
        let found = descendants(top, &nodes).filter(|(_, node)| node.live().is_some() == is_live);
        found.filter_map(|(id, node)| mirror_node(id, node, zoom)).collect()
    };
    let mirror = Mirror {
        dialog: dialog.and_then(|(_, node)| node.label()).map(str::to_owned),
        nodes: list(dialog.map_or(root, |(id, _)| *id), false),
        announcements: list(root, true),
    };
    if mirror != *sent {
        bindings::update_mirror(&serde_json::to_string(&mirror)?);
        *sent = mirror;
    }
    Ok(())
}

/// In reading order.
fn descendants<'a>(
    top: NodeId,
    nodes: &HashMap<NodeId, &'a Node>,
) -> impl Iterator<Item = (NodeId, &'a Node)> {
    let mut stack = vec![top];
    std::iter::from_fn(move || {
        let id = stack.pop()?;
        let node = *nodes.get(&id)?;
        stack.extend(node.children().iter().rev());
        Some((id, node))
    })
}

fn mirror_node(id: NodeId, node: &Node, zoom: f32) -> Option<MirroredNode> {
    let role = match node.role() {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::TextInput => "textbox",
        Role::Heading => "heading",
        Role::Label | Role::Status => "text",
        _ => return None,
    };
    let at = node.bounds().unwrap_or_default();
    Some(MirroredNode {
        id: id.0.to_string(),
        control: node.author_id().map(str::to_owned),
        role,
        text: node.label().or(node.value()).filter(|text| !text.is_empty())?.to_owned(),
        value: node.value().filter(|_| node.role() == Role::TextInput).map(str::to_owned),
        max_length: node.max_numeric_value(),
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        rect: [at.x0, at.y0, at.width(), at.height()]
            .map(|length| (length as f32 * zoom).round() as i32),
    })
}
