// Plain JavaScript: an installed package serves with this file, and has no compiler to read another.

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // The server prints this address, and Next reloads pages only for localhost unless told.
  allowedDevOrigins: ["127.0.0.1"],
  images: { unoptimized: true },
  // `npm test` runs the type checker.
  typescript: { ignoreBuildErrors: true },
  // A little over the limit on a pasted list, so that the refusal is Agentprint's own.
  experimental: { serverActions: { bodySizeLimit: "20mb" } },
};

export default config;
