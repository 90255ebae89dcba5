from moontower_host.portable.sim.strict_canvas import LayoutError, clear, put  # noqa: F401
