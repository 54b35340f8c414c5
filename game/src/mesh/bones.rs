//! Giant bones.

use super::{
    form::Form,
    form_builder::FormBuilder,
    primitives::{add_loft, along_z, form_rings, lathe},
};
use ashroot_core::math::{Vec3, up};

impl FormBuilder<'_> {
    pub fn add_bone(&mut self) {
        let (size, color) = (self.size, self.color);
        let mut shaft =
            along_z(lathe(8, &[(-0.5, 0.54), (-0.32, 0.5), (0.0, 0.46), (0.32, 0.5), (0.5, 0.54)]));
        // The top stays flat, since it is walked on.
        for point in shaft.iter_mut().flatten().filter(|point| point.y > 0.3) {
            point.y = 0.5;
        }
        add_loft(self.mesh, &shaft, Vec3::zeros(), size, |_| color.varied(self.rng, 0.05));

        // The knobs hardly stand out from the solid, so that no camera gets inside one.
        let knob = Vec3::new(size.x * 0.64, size.y * 1.25, size.x.min(size.z / 3.0));
        for (x, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let center =
                Vec3::new(x * size.x * 0.26, 0.0, z * (size.z - knob.z * 0.7) / 2.0) - up(size.y * 0.11);
            add_loft(self.mesh, &form_rings(Form::Orb, 0), center, knob, |_| {
                color.shaded(0.92).varied(self.rng, 0.06)
            });
        }
    }

    pub fn add_rib(&mut self) {
        let color = self.color;
        add_loft(self.mesh, &form_rings(Form::Rib, 0), Vec3::zeros(), self.size, |_| {
            color.varied(self.rng, 0.07)
        });
    }
}
