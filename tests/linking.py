import re
import subprocess

# glibc, and the unwinder that glibc itself loads.
SYSTEM = re.compile(r"(ld-linux[-\w]*|libc|libm|libpthread|libgcc_s)\.so\.\d+")


def foreign_libraries(binary):
    """The shared libraries that it asks for, which a bare Linux may lack."""
    dynamic = subprocess.check_output(["readelf", "--dynamic", binary], text=True)
    names = re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic)
    return {name for name in names if not SYSTEM.fullmatch(name)}
