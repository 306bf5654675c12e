-- Normalises vertices in place, in a buffer that Lua's collector owns. Run it with libvecmath on the library path.
local ffi = require("ffi")
ffi.cdef([[
typedef struct { float x, y, z; } vm_float3;
typedef struct { vm_float3 position, normal; float u, v; } vertex;
typedef struct vm_buffer vm_buffer;

vm_buffer *vm_buffer_create(size_t bytes, const void *allocator);
void *vm_buffer_data(const vm_buffer *buffer);
void vm_buffer_release(vm_buffer *buffer);
size_t vm_live_bytes(void);
int vm_vec3_normalize_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count);
const char *vm_status_message(int status);
]])
local vm = ffi.load("vecmath")

local function create_buffer(bytes)
    -- The collector sees only a pointer, so have it work as if it had allocated these bytes.
    collectgarbage("step", math.ceil(bytes / 1024))
    local buffer = vm.vm_buffer_create(bytes, nil)
    assert(buffer ~= nil, "out of memory")
    return ffi.gc(buffer, vm.vm_buffer_release)
end

local count, stride = 30000, ffi.sizeof("vertex")
local mesh = {}
for _ = 1, 200 do
    -- A pointer into a buffer does not keep it alive, so the mesh holds both.
    mesh.buffer = create_buffer(count * stride)
    mesh.vertices = ffi.cast("vertex *", vm.vm_buffer_data(mesh.buffer))
    for i = 0, count - 1 do
        local normal = mesh.vertices[i].normal
        normal.x, normal.y, normal.z = 3, 0, 4
    end
    local normals = mesh.vertices[0].normal
    local status = vm.vm_vec3_normalize_stream(normals, stride, normals, stride, count)
    assert(status == 0, ffi.string(vm.vm_status_message(status)))
    assert(vm.vm_live_bytes() < 20 * count * stride, "dead buffers are piling up")
end

local last = mesh.vertices[count - 1].normal
assert(math.abs(last.x - 0.6) < 1e-6 and math.abs(last.z - 0.8) < 1e-6)
print(("LuaJIT: (%.1f, %.1f, %.1f)"):format(last.x, last.y, last.z))
