//! Two pipelines from one source, with and without the ghost effects.
//!
//! A software adapter runs both sides of a branch, so effect code slows every sprite. Each frame picks one pipeline,
//! and is still one draw.

use pollster::block_on;

use super::Gpu;
use crate::canvas::Instance;

/// All that it takes to make a pipeline, on any thread.
#[derive(Clone)]
pub struct PipelineBuilder {
    pub bindings: wgpu::BindGroupLayout,
    device: wgpu::Device,
    format: wgpu::TextureFormat,
}

impl PipelineBuilder {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { bindings: bindings(&gpu.device), device: gpu.device.clone(), format }
    }

    /// From the entry points `NAME_vertex` and `NAME_fragment`. The error is the driver's own words.
    pub fn compile(&self, name: &str, wgsl: &str) -> Result<wgpu::RenderPipeline, String> {
        let device = &self.device;
        // Outside these scopes, a shader that the driver refuses would be taken for a failed device.
        let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.bindings)],
            ..Default::default()
        });
        let source = wgpu::ShaderSource::Wgsl(wgsl.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source });
        let pipeline = pipeline(device, &layout, &module, name, self.format);
        match block_on(validation.pop()).or(block_on(internal.pop())) {
            Some(error) => Err(anyhow::Error::new(error).root_cause().to_string()),
            None => Ok(pipeline),
        }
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
