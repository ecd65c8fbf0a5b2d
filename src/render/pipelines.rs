//! The bind group layout, and the render pipelines that share it: a plain one, and one with the ghost effects.
//!
//! They are separate because a software adapter runs both sides of a branch, so effect code slows every sprite. Each
//! frame picks one of them, and is still one draw.

use pollster::block_on;

use super::Gpu;
use crate::canvas::Instance;

/// How the GPU reads an [`Instance`] into the `@location`s of `Instance` in `shaders/sprite.wgsl`.
const INSTANCE_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    // The buffer advances once for each sprite, so all four vertices of a quad read the same element.
    step_mode: wgpu::VertexStepMode::Instance,
    // The macro lays the attributes end to end. The GPU widens each component to 32 bits as it reads it.
    attributes: &wgpu::vertex_attr_array![
        0 => Sint16x4, // `corner` and `size`, as a `vec4i`
        1 => Uint16x2, // `angle_and_viewport` and `region_and_flags`, as a `vec2u`
        2 => Unorm8x4, // `tint`, as a `vec4f` from 0 to 1
    ],
};

/// All that it takes to make a pipeline, on any thread.
#[derive(Clone)]
pub struct PipelineBuilder {
    pub bind_group_layout: wgpu::BindGroupLayout,
    device: wgpu::Device,
    format: wgpu::TextureFormat,
}

impl PipelineBuilder {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { bind_group_layout: create_bind_group_layout(&gpu.device), device: gpu.device.clone(), format }
    }

    /// Makes a pipeline of the entry points `NAME_vertex` and `NAME_fragment`. An error is in the driver's own words.
    pub fn compile(&self, name: &str, wgsl: &str) -> Result<wgpu::RenderPipeline, String> {
        let device = &self.device;
        // wgpu's `create_*` calls return no `Result`. Error scopes catch their errors, which would otherwise reach
        // the uncaptured error callback and be taken for a failed device.
        let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.bind_group_layout)],
            ..Default::default()
        });
        let source = wgpu::ShaderSource::Wgsl(wgsl.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source });
        let pipeline = create_pipeline(device, &layout, &module, name, self.format);
        match block_on(validation.pop()).or(block_on(internal.pop())) {
            Some(error) => Err(anyhow::Error::new(error).root_cause().to_string()),
            None => Ok(pipeline),
        }
    }
}

/// The types of what the shaders declare in `@group(0)`. `SpriteRenderer::new` binds the resources themselves.
fn create_bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let texture = |filterable, view_dimension| wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable },
        view_dimension,
        multisampled: false,
    };
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("sprites"),
        entries: &[
            // `atlas_pages`: the art, with a layer for each page.
            entry(0, texture(true, wgpu::TextureViewDimension::D2Array)),
            // `atlas_sampler`: filters the pages, which is why they must be declared filterable.
            entry(1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
            // `atlas_frames`: the region table. 32-bit floats are not filterable, and `textureLoad` needs no sampler.
            entry(2, texture(false, wgpu::TextureViewDimension::D2)),
            // `globals`: what all the sprites of a frame share.
            entry(3, uniform),
        ],
    })
}

fn create_pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    name: &str,
    format: wgpu::TextureFormat,
) -> wgpu::RenderPipeline {
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(name),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(&format!("{name}_vertex")),
            compilation_options: Default::default(),
            buffers: &[Some(INSTANCE_LAYOUT)],
        },
        // A strip makes a quad of four vertices with no index buffer. Nothing is culled, as mirroring flips the winding.
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        // Instances are blended in the order that they are drawn, so they need no depth.
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(&format!("{name}_fragment")),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format,
                // source + destination × (1 − source alpha): a colour with zero alpha is simply added.
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        multiview_mask: None,
        cache: None,
    })
}
