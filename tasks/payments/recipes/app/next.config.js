/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  serverExternalPackages: ['alipay-sdk'],
  // No code goes to a browser, and nothing is kept from one build to the next.
  experimental: {
    turbopackMinify: false,
    turbopackSourceMaps: false,
    turbopackFileSystemCacheForBuild: false,
    preloadEntriesOnStart: false,
  },
};
