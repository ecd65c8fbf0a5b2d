//! What the pipelines have in common: the atlas's bindings, and drawing quads.

use anyhow::anyhow;
use pollster::block_on;
use wgpu::{BindingType, TextureViewDimension};

pub const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

/// The types of what `shaders/atlas.wgsl` declares. `Atlas::bindings` has the resources themselves.
pub const ATLAS_BINDINGS: [BindingType; 3] = [
    // `atlas_pages`: the art, with a layer for each page.
    texture_binding(true, TextureViewDimension::D2Array),
    // `atlas_sampler`: filters the pages, which is why they must be declared filterable.
    SAMPLER,
    // `atlas_frames`: the region table. 32-bit floats are not filterable, and `textureLoad` needs no sampler.
    texture_binding(false, TextureViewDimension::D2),
];

pub const fn texture_binding(filterable: bool, view_dimension: TextureViewDimension) -> BindingType {
    let sample_type = wgpu::TextureSampleType::Float { filterable };
    BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

pub const fn uniform_binding(has_dynamic_offset: bool) -> BindingType {
    BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset, min_binding_size: None }
}

/// A bind group layout gives the types of what a shader reads. These are numbered from `@binding(0)`.
pub fn create_layout(device: &wgpu::Device, label: &str, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries = (0..).zip(types).map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty,
        count: None,
    });
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some(label),
        entries: &Vec::from_iter(entries),
    })
}

/// A bind group names a resource for each of its layout's types, in the same order.
pub fn create_bind_group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries = (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &Vec::from_iter(entries),
    })
}

pub fn built_in_shader_error(cause: String) -> anyhow::Error {
    anyhow!("the graphics driver refused the built-in shaders: {cause}")
}

/// A render pipeline whose draws are of four vertices.
pub struct QuadPipeline<'a> {
    pub wgsl: &'a str,
    /// The vertex stage's, then the fragment stage's.
    pub entry_points: [&'a str; 2],
    /// Values for the shader's `override` declarations.
    pub constants: &'a [(&'a str, f64)],
    pub layouts: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub targets: &'a [Option<wgpu::ColorTargetState>],
}

impl QuadPipeline<'_> {
    /// An error is in the driver's own words.
    pub fn compile(&self, device: &wgpu::Device) -> Result<wgpu::RenderPipeline, String> {
        // wgpu's `create_*` calls return no `Result`. Error scopes catch their errors, which would otherwise reach
        // the uncaptured error callback and be taken for a failed device.
        let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let pipeline = self.create(device);
        match block_on(validation.pop()).or(block_on(internal.pop())) {
            Some(error) => Err(anyhow::Error::new(error).root_cause().to_string()),
            None => Ok(pipeline),
        }
    }

    fn create(&self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let [vertex, fragment] = self.entry_points.map(Some);
        let layout =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts: self.layouts, ..Default::default() };
        let compilation_options =
            wgpu::PipelineCompilationOptions { constants: self.constants, ..Default::default() };
        let source = wgpu::ShaderSource::Wgsl(self.wgsl.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: vertex, source });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: vertex,
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: vertex,
                compilation_options: compilation_options.clone(),
                buffers: self.buffers,
            },
            // A strip makes a quad with no index buffer. Nothing is culled, as mirroring flips the winding.
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            // Quads are blended in the order that they are drawn, so they need no depth.
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: fragment,
                compilation_options,
                targets: self.targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
