"""Outline icons on a 24 px grid, as the inside of an `<svg>`."""

import math


def _gear() -> str:
    tooth = ((-17, 7.4), (-9, 10), (9, 10), (17, 7.4))  # degrees from the tooth's middle, and radius
    corners = [(math.radians(middle + turn), r) for middle in range(0, 360, 45) for turn, r in tooth]
    points = " ".join(f"{12 + r * math.cos(a):.1f},{12 + r * math.sin(a):.1f}" for a, r in corners)
    return f'<polygon points="{points}"/><circle cx="12" cy="12" r="3"/>'


ICONS = {
    "bar chart": '<path d="M2 21h20M4 21v-8h4v8M10 21V4h4v17M16 21V9h4v12"/>',
    "gear": _gear(),
    "bell": '<path d="M4 17h16l-2-3V9a6 6 0 0 0-12 0v5zM10 20a2.2 2.2 0 0 0 4 0"/>',
    "envelope": '<rect x="2.5" y="5" width="19" height="14" rx="2"/><path d="M3 7l9 6.5L21 7"/>',
    "person": '<circle cx="12" cy="7.5" r="4"/><path d="M4 21c0-4 3-6 8-6s8 2 8 6"/>',
    "house": '<path d="M2.5 11.5L12 3l9.5 8.5M5 10v11h5v-6h4v6h5V10"/>',
    "calendar": '<rect x="3" y="5" width="18" height="16" rx="2"/><path d="M3 10h18M8 3v4M16 3v4"/>',
}
