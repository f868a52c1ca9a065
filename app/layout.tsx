import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";
import { VERSION } from "@/lib/core/version";
import "./globals.css";

/** Every page carries its own request's script nonce. */
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Agentprint", template: "%s · Agentprint" },
  description:
    "Inspect MCP servers, A2A agent cards, delegation chains and agent DIDs: what they expose, who signed them and what changed.",
};

const COLUMN = "mx-auto w-full max-w-5xl px-4 sm:px-6";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body className="flex min-h-dvh flex-col bg-page text-ink text-sm antialiased">
        <a href="#main" className="button not-focus:sr-only absolute top-2 left-2">
          Skip to the content
        </a>
        <header className="border-b bg-surface">
          <div className={`${COLUMN} flex min-h-13 flex-wrap items-center justify-between gap-x-4`}>
            <a href="/agents" className="flex items-center gap-2 font-semibold text-[15px] tracking-tight">
              <Logo />
              Agentprint
            </a>
            <nav
              aria-label="Site"
              className="flex flex-wrap gap-x-4 whitespace-nowrap text-muted *:py-2 *:hover:text-ink sm:gap-x-6"
            >
              <a href="/agents">Inspect</a>
              <a href="/tools/mcp-check" className="max-sm:hidden">
                MCP check
              </a>
              <a href="/servers">My servers</a>
              <a href="/reference">API</a>
            </nav>
          </div>
        </header>
        <main id="main" className={`${COLUMN} flex grow flex-col gap-6 py-8`}>
          {children}
        </main>
        <footer className="border-t">
          <p className={`${COLUMN} py-5 text-muted text-xs`}>
            Agentprint {VERSION} reads what an agent publishes. It never calls a tool or sends a message.
          </p>
        </footer>
      </body>
    </html>
  );
}
