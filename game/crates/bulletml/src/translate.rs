//! Turns the actions of a document into stages and parts.

use crate::{
    document::{Amount, AmountKind, Document, Launch, Reference, Step},
    error::{Error, Result},
    expression::{Expression, Operator},
    expression_parser::MAX_LENGTH,
    outline::{Outline, Stage},
    parts::{Parts, Source, own_parameters, padded, resolve},
    units::{self, Units},
};
use ashroot_content::ron_text::MAX_TEXT_SIZE;

/// An action that lies deeper in lists of stages than this becomes a part. That keeps the file easy to read, and
/// within the brackets that RON may nest.
const MAX_DEPTH: usize = 8;
/// A stage takes up at least this many characters of the file beside its formulas.
const MIN_STAGE_LENGTH: usize = 16;

struct Translator<'a> {
    document: &'a Document,
    units: Units,
    parts: Parts,
    /// How many lists of stages are open.
    depth: usize,
    /// The least that the text of the stages so far can be long.
    length: usize,
}

/// `scale` is in metres a pixel.
pub fn translate(document: &Document, scale: f64) -> Result<Outline> {
    let units = Units { scale, is_horizontal: document.is_horizontal };
    let mut translator = Translator { document, units, parts: Parts::default(), depth: 0, length: 0 };
    let stages = translator.emitter()?;
    while let Some((part, source)) = translator.parts.unfilled.pop_front() {
        translator.parts.list[part].stages = translator.stages_of(source)?;
    }
    Ok(Outline { stages, parts: translator.parts.list, default_speed: units.speed(None).value })
}

pub fn too_large() -> Error {
    let limit = MAX_TEXT_SIZE >> 10;
    Error::of_file(format!("the pattern would be larger than the {limit} KiB that it may be; split the file"))
}

impl Translator<'_> {
    /// The top actions run side by side, each with its own previous direction and speed.
    fn emitter(&mut self) -> Result<Vec<Stage>> {
        let mut threads = Vec::new();
        for &index in &self.document.tops {
            let top = &self.document.actions.list[index];
            let stages = if top.parameter_count == 0 {
                self.stages_of(Source::Action(index))?
            } else {
                let part = self.parts.of(Source::Action(index), top, top.parameter_count)?;
                vec![Stage::Do { part, with: padded(&[], top.parameter_count) }]
            };
            if !stages.is_empty() {
                threads.push(stages);
            }
        }
        Ok(match threads.len() {
            // A pattern needs at least one stage.
            0 => vec![Stage::Vanish],
            1 => threads.remove(0),
            _ => threads.into_iter().map(Stage::Meanwhile).collect(),
        })
    }

    fn stages_of(&mut self, source: Source) -> Result<Vec<Stage>> {
        let Document { actions, fires, bullets, .. } = self.document;
        let mut stages = Vec::new();
        match source {
            Source::Action(index) => {
                for step in &actions.list[index].body {
                    self.add_step(step, actions.list[index].line, &mut stages)?;
                }
            }
            Source::Fire(index) => {
                let stage = self.fire(index)?;
                self.push(stage, fires.list[index].line, &mut stages)?;
            }
            Source::Bullet(index) => {
                // The reference library runs a bullet's actions one after another, so none follows a vanish.
                for action in &bullets.list[index].body.actions {
                    if !matches!(stages.last(), Some(Stage::Vanish)) {
                        self.add_action(action, &mut stages)?;
                    }
                }
            }
        }
        Ok(stages)
    }

    fn add_step(&mut self, step: &Step, line: usize, stages: &mut Vec<Stage>) -> Result<()> {
        let added = match step {
            Step::Action(action) => return self.add_action(action, stages),
            Step::Fire(Reference::Inline(index)) => {
                stages.extend(self.stages_of(Source::Fire(*index))?);
                return Ok(());
            }
            Step::Fire(reference) => {
                let (index, with) = resolve(reference, &self.document.fires, "fire")?;
                let part =
                    self.parts.of(Source::Fire(index), &self.document.fires.list[index], with.len())?;
                vec![Stage::Do { part, with }]
            }
            Step::Repeat { times, actions } => {
                let mut body = Vec::new();
                self.depth += 1;
                actions.iter().try_for_each(|action| self.add_action(action, &mut body))?;
                self.depth -= 1;
                let times = units::rounds(times);
                if times.number() == Some(1.0) {
                    stages.extend(body);
                    return Ok(());
                }
                vec![Stage::Repeat { times, stages: body }]
            }
            Step::Wait(frames) => vec![Stage::Wait(units::seconds(frames))],
            Step::ChangeDirection { direction, term } => vec![self.units.change_direction(direction, term)],
            Step::ChangeSpeed { speed, term } => vec![self.units.change_speed(speed, term)],
            Step::Accel { horizontal, vertical, term } => {
                self.units.accel(horizontal.as_ref(), vertical.as_ref(), term)
            }
            Step::Vanish => vec![Stage::Vanish],
        };
        added.into_iter().try_for_each(|stage| self.push(stage, line, stages))
    }

    fn add_action(&mut self, reference: &Reference, stages: &mut Vec<Stage>) -> Result<()> {
        let (index, with) = resolve(reference, &self.document.actions, "action")?;
        if matches!(reference, Reference::Inline(_)) && self.depth <= MAX_DEPTH {
            stages.extend(self.stages_of(Source::Action(index))?);
            return Ok(());
        }
        let action = &self.document.actions.list[index];
        let part = self.parts.of(Source::Action(index), action, with.len())?;
        let line = if let Reference::Labelled { line, .. } = reference { *line } else { action.line };
        self.push(Stage::Do { part, with }, line, stages)
    }

    fn fire(&mut self, index: usize) -> Result<Stage> {
        let line = self.document.fires.list[index].line;
        let fire = &self.document.fires.list[index].body;
        let (index, mut arguments) = resolve(&fire.bullet, &self.document.bullets, "bullet")?;
        let bullet = &self.document.bullets.list[index];
        if let Reference::Inline(_) = fire.bullet {
            self.depth += 1;
            let stages = self.stages_of(Source::Bullet(index))?;
            self.depth -= 1;
            return Ok(self.shoot(&fire.launch, &bullet.body.launch, stages));
        }
        if self.can_fill_in(index, &arguments) {
            return self.shoot_labelled(&fire.launch, index, &arguments);
        }
        // A part of its own works each argument out once. The fire's direction and speed are its last parameters.
        let parameters = own_parameters(arguments.len());
        let launch = fire.launch.map(|value| {
            arguments.push(units::argument(value));
            Expression::Parameter(arguments.len() - 1)
        });
        let name = format!("shoot_{}", bullet.label.as_deref().unwrap_or_default());
        let part = self.parts.add(&name, line, arguments.len())?;
        let shoot = self.shoot_labelled(&launch, index, &parameters)?;
        let mut stages = Vec::new();
        self.push(shoot, line, &mut stages)?;
        self.parts.list[part].stages = stages;
        Ok(Stage::Do { part, with: arguments })
    }

    /// Whether the arguments of a bullet can be written wherever it uses them. One that is random would be rolled
    /// anew in each place, and one that is long would make the formulas too long.
    fn can_fill_in(&self, bullet: usize, arguments: &[Expression]) -> bool {
        let bullet = &self.document.bullets.list[bullet].body;
        arguments.iter().enumerate().all(|(index, argument)| {
            let is_parameter = |part: &Expression| *part == Expression::Parameter(index);
            let in_launch: usize = bullet.launch.values().map(|value| value.count(&is_parameter)).sum();
            let uses = in_launch + usize::from(index < bullet.action_parameter_count);
            let is_random = argument.count(&|part| *part == Expression::Random) > 0;
            (uses <= 1 || !is_random) && in_launch * argument.to_string().len() < MAX_LENGTH / 4
        })
    }

    fn shoot_labelled(&mut self, fire: &Launch, index: usize, arguments: &[Expression]) -> Result<Stage> {
        let bullet = &self.document.bullets.list[index];
        let mut stages = Vec::new();
        if !bullet.body.actions.is_empty() {
            let with = padded(arguments, bullet.body.action_parameter_count);
            let part = self.parts.of(Source::Bullet(index), bullet, with.len())?;
            self.push(Stage::Do { part, with }, bullet.line, &mut stages)?;
        }
        Ok(self.shoot(fire, &bullet.body.launch.map(|value| value.with_arguments(arguments)), stages))
    }

    fn shoot(&self, fire: &Launch, bullet: &Launch, stages: Vec<Stage>) -> Stage {
        let direction = self.units.direction(combine(&fire.direction, &bullet.direction).as_ref());
        let speed = self.units.speed(combine(&fire.speed, &bullet.speed).as_ref());
        Stage::Shoot { direction, speed, stages }
    }

    /// Adds a stage that is made from the element on `line`, or from one inside it, if a pattern can hold it.
    fn push(&mut self, stage: Stage, line: usize, stages: &mut Vec<Stage>) -> Result<()> {
        for expression in stage.expressions() {
            let length = expression.to_string().len();
            let is_too_large =
                |part: &Expression| part.number().is_some_and(|value| !(value as f32).is_finite());
            if length > MAX_LENGTH || expression.count(&is_too_large) > 0 {
                let message =
                    "an expression in this element is too long or too large for a pattern; simplify it";
                return Err(Error::on_line(line, message));
            }
            self.length += length;
        }
        self.length += MIN_STAGE_LENGTH;
        if self.length > MAX_TEXT_SIZE {
            return Err(too_large());
        }
        match (stages.last_mut(), &stage) {
            (_, Stage::Wait(Expression::Number(0.0))) => {}
            // A change and a wait of the same length are one stage.
            (Some(Stage::Change { seconds, waits, .. }), Stage::Wait(wait))
                if !*waits && seconds == wait && wait.number().is_some() =>
            {
                *waits = true
            }
            _ => stages.push(stage),
        }
        Ok(())
    }
}

/// A bullet's own direction or speed replaces its fire's, except that a `sequence` is added to it.
fn combine(fire: &Option<Amount>, bullet: &Option<Amount>) -> Option<Amount> {
    match (fire, bullet) {
        (Some(fire), Some(Amount { kind: AmountKind::Sequence, value })) => {
            let value = Expression::binary(Operator::Add, fire.value.clone(), value.clone());
            Some(Amount { kind: fire.kind, value })
        }
        _ => bullet.as_ref().or(fire.as_ref()).cloned(),
    }
}
