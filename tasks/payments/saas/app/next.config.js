/** @type {import('next').NextConfig} */
export default {
  serverExternalPackages: ['alipay-sdk'],
  // `npm run typecheck` does that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    cpus: 1,
    turbopackMinify: false,
    turbopackSourceMaps: false,
    turbopackFileSystemCacheForBuild: false,
  },
};
