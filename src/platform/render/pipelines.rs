//! Two pipelines from one source, with and without the ghost effects.
//!
//! A software adapter runs both sides of a branch, so effect code slows every sprite. Each frame picks one pipeline,
//! and is still one draw.

use anyhow::{Result, bail};
use pollster::block_on;

use crate::canvas::{Frame, Instance};
use crate::platform::{Effects, Gpu};

pub struct Pipelines {
    pub bindings: wgpu::BindGroupLayout,
    plain: wgpu::RenderPipeline,
    haunted: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, effects: &Effects) -> Result<Self> {
        let device = &gpu.device;
        // Outside these scopes, a shader that the driver refuses would be taken for a failed device.
        let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);

        let bindings = bindings(device);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let source = wgpu::ShaderSource::Wgsl(effects.whole_shader().into());
        let module =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("sprites"), source });
        let [plain, haunted] =
            ["sprite", "haunted"].map(|name| pipeline(device, &layout, &module, name, format));

        if let Some(error) = block_on(validation.pop()).or(block_on(internal.pop())) {
            bail!("the graphics driver refused the shaders: {error}");
        }
        Ok(Self { bindings, plain, haunted })
    }

    pub fn for_frame(&self, frame: &Frame) -> &wgpu::RenderPipeline {
        if frame.effect_time.is_some() { &self.haunted } else { &self.plain }
    }
}

fn bindings(device: &wgpu::Device) -> wgpu::BindGroupLayout {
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
            entry(0, texture(true, wgpu::TextureViewDimension::D2Array)),
            entry(1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
            entry(2, texture(false, wgpu::TextureViewDimension::D2)),
            entry(3, uniform),
        ],
    })
}

fn pipeline(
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
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Instance>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Sint16x4, 1 => Uint16x2, 2 => Unorm8x4],
            })],
        },
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(&format!("{name}_fragment")),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        multiview_mask: None,
        cache: None,
    })
}
