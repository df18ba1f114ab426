<?xml version="1.0" encoding="UTF-8"?>
<fps version="1.2">
 <item>
  <title>Maze Again</title>
  <time_limit unit="ms">1000</time_limit>
  <memory_limit unit="mb">64</memory_limit>
  <description>&lt;p&gt;A maze is a square grid with &lt;i&gt;N&lt;/i&gt; rows and &lt;i&gt;N&lt;/i&gt; columns. Each cell is open (&lt;code&gt;.&lt;/code&gt;), a wall (&lt;code&gt;#&lt;/code&gt;), the start (&lt;code&gt;S&lt;/code&gt;) or the target (&lt;code&gt;T&lt;/code&gt;).&lt;/p&gt;
&lt;p&gt;A move takes you to a neighbouring cell: &lt;code&gt;D&lt;/code&gt; to the next row, &lt;code&gt;U&lt;/code&gt; to the previous row, &lt;code&gt;L&lt;/code&gt; to the previous column and &lt;code&gt;R&lt;/code&gt; to the next column. You may not enter a wall or leave the grid. A route is written as the string of its moves.&lt;/p&gt;
&lt;p&gt;Find a shortest route from the start to the target. If there are several, choose the one that comes first in dictionary order, where &lt;code&gt;D&lt;/code&gt; comes before &lt;code&gt;L&lt;/code&gt;, &lt;code&gt;L&lt;/code&gt; before &lt;code&gt;R&lt;/code&gt;, and &lt;code&gt;R&lt;/code&gt; before &lt;code&gt;U&lt;/code&gt;. For example, if both &lt;code&gt;DR&lt;/code&gt; and &lt;code&gt;RD&lt;/code&gt; lead to the target, the answer is &lt;code&gt;DR&lt;/code&gt;.&lt;/p&gt;
&lt;h2&gt;Limits and subtasks&lt;/h2&gt;
&lt;p&gt;The time limit is 1 s for each test file, and the memory limit is 64 MiB. Where points are given, a subtask earns them only if all its tests pass.&lt;/p&gt;
&lt;table&gt;
&lt;tr&gt;&lt;th&gt;Subtask&lt;/th&gt;&lt;th&gt;Points&lt;/th&gt;&lt;th&gt;Bounds&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;sample&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;the sample&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;tiny&lt;/td&gt;&lt;td&gt;20&lt;/td&gt;&lt;td&gt;&lt;i&gt;N&lt;/i&gt; ≤ 5&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;small&lt;/td&gt;&lt;td&gt;20&lt;/td&gt;&lt;td&gt;&lt;i&gt;N&lt;/i&gt; ≤ 20&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;large&lt;/td&gt;&lt;td&gt;40&lt;/td&gt;&lt;td&gt;at most 500,000 cells in a file&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;load&lt;/td&gt;&lt;td&gt;20&lt;/td&gt;&lt;td&gt;no further bounds&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;
&lt;h2&gt;The sample explained&lt;/h2&gt;
&lt;p&gt;In the first maze the cell below &lt;code&gt;S&lt;/code&gt; is a wall, so the only route is &lt;code&gt;RD&lt;/code&gt;. In the second, walls force the route down the first column, along the last row and up the last column: &lt;code&gt;DDDRRRUUL&lt;/code&gt;, nine moves.&lt;/p&gt;
&lt;p&gt;&lt;img src="sample.png" alt="The two mazes of the sample with their routes" width="420"&gt;&lt;/p&gt;
&lt;p&gt;&lt;i&gt;The problem comes from the 2010 Wuhan University “Eming” Cup, and is also known as TOJ 3973 and eolymp 4251. This wording and the test data are new.&lt;/i&gt;&lt;/p&gt;
</description>
  <input>&lt;p&gt;The first line holds the number of mazes, which is at least 1 and at most 1,000. Each maze is a line with its size &lt;i&gt;N&lt;/i&gt; (2 ≤ &lt;i&gt;N&lt;/i&gt; ≤ 50), followed by &lt;i&gt;N&lt;/i&gt; lines of &lt;i&gt;N&lt;/i&gt; characters. Every maze has exactly one &lt;code&gt;S&lt;/code&gt; and exactly one &lt;code&gt;T&lt;/code&gt;.&lt;/p&gt;
</input>
  <output>&lt;p&gt;For each maze, print one line: the route in upper-case letters without blanks, or &lt;code&gt;-1&lt;/code&gt; if the target cannot be reached.&lt;/p&gt;
</output>
  <img>
   <src>sample.png</src>
   <base64>iVBORw0KGgoAAAANSUhEUgAAAncAAAF4CAIAAAC5Fkh9AAAACXBIWXMAABYlAAAWJQFJUiTwAAAgAElEQVR42u3de1QTd/7/8UFDVwJnWRNsa9flrFJEXW8IiAer3cJXjJhq3VO13jDngAIqsKgci1W7Ky3oQUWDVlBpI7hatademtIUxZ6e/rRQb6X9qVDksMV+a60kLu3PBGssvz/SzuagUkIuJPH5+GsYMsmb+QyfV2bmMzM+7e3tAgAAcIJerAIAAEhZAABIWQAAQMoCAEDKAgBAygIAACsSVgFgbeO2vawEALZalbmQlAW6ZNmi2awEi+27Dx47+i7rwWL6C39j27DeNlgb1mvjYb/iiDEAAM5CygIAQMoCAEDKAgAAUhYAAFIWAABSFgAAkLIAAJCyAACQsgAAgJQFAICUBQCAlAUAAA/DM3kAt2Aw3DKZ2m4bb3/V0CgIQnPzN8HBAwRBGBwa4i/19/PrI5P1ZS0BpCyArjIaTefOX3xPq6vQnejK6xMUk55XKiIjwqVSP9YeQMoCeHC4HjmmPfXRJ9U1Z21asEJ3wpLH46KjYp+bMGO6krgFSFkA/81XTdn+HTv3dPKa8THR8l8PDusNt06fqbn/NdU1Z6trzuZt2LI0LVmVOJesBUhZ4JFmNpt1lVUFm9QtekOHX6kS5ygT4ocNDeskLI1G0+Ur9dqKSk3ZAev5O3buOXjo3eyVGYr4OImEf2eAlAUePRcu1matWN0hX7MyUifHxz4dMrAr6SiV+kVGjI6MGL0mZ/nVxqYPK08Vqostv2rRG1bl/KNgk7pwc96Y8FGsbcCtcCUP4FxvFJcuUKVaR2xWRurl2jOZ6SlDwkJt3QGVSCRDwkIz01Mu157JykgV57foDQtUqW8Ul7LCAVIWeCSYzebsVeusz8JOUyrOV1dlpqfYfyZVKvXLTE85X101TakQZ+7YuSd71Tqz2czKB0hZwJsZDLdmvqQSL9HpFyTXaQ+pC/PlcpkDP0Uul6kL83XaQ/2C5JY5FboTM19SGQy3aAKAlAW8NmJnvDjfcn8JQRDGx0TrtIeGhIU66eOGhIXqtIfGx0RbfvyqoXHGi/MJWoCUBbyQ2WxOWpwunoidplTsLd3u2F3YB+7U7i3dLh49btEbkhanc+gYIGUBb5PzynpxLzYrI1VdmO+aa2wkEom6MF8cEvVVQ2POK+tpDoCUBbzHG8Wl4rnYaUpFZnqKiwvITE8R92grdCcYdQyQsoCXuHCxVhxRPD4mektBbo+UsaUgVzxHu2PnngsXa2kagJQFPJvZbM5asdoy3S9Irt6S11M3Y5JIJOoteeKo46wVqzlBC5CygGfTVVaJI57KNTudPdypc3K5rFyz0zLdojfoKqtoIKBnvvWyCgD7GY2mgk1qy/Q0paIbF+3cuXPn3LlzFy5cuH79emtrqyAIfn5+crl8wIABgwYNGj58eGBgoE1vOCQsdJpScVyrEwShYJM69q8TeagAQMoCHklTtl/ckX11TbZNyxoMhtzc3LKyMoPB0MnLBg4c+Mwzz8yePXvq1KldfOdX12RbUrZFb9CU7V+SmkRLAS7GEWPAATuy4qCnrIxUm44Vf/rpp8OGDdu6dWvnESsIQlNTU3l5+VtvvdX1N5fLZeKFPTt27jEaTTQWQMoCHubIMa04vSgpsesL1tfXT5ky5caNG86rzboe6zoBkLKAZzj10SfijqxN5z6zsrIsp2CdRyr1E3dnxToBkLKAZzAaTdU1Zy3Tk+Nju77gtWvXPvjggw4zn3322X/9619ffPHFtWvXGhsbz549u2/fvhUrVowcObLbFYpVVdec5aAx4GKMfgLscu78RXH66ZCBNuwBnzrVYc6UKVPef/99Hx8fcc6gQYMiIyPnzZsnCEJzc7NGo+nGvq91VefOX5w4IYZWA9iXBTzDe1qdZUKVOMem21B8++23HebMmDHDOmI7CA4OXrdu3ebNm23+Ki2RqBLndKgWACkLeADxrsXKhHibFmxra+sw59KlS04qUqxNrBYAKQu4O+tnuA4bGmbTso8//niHOdu3b3/ttde+//57h9dpXRvPnQVIWcAzmEz/3R+19c5KMTEdz4/eu3dv7dq1/fv3Dw8PT01N3bNnT21t7c8//2x/nda1WdcMgJQF3Ndt4+1uLxseHh4VFXX//J9//vnzzz8vKSlZtGjR6NGjZTLZCy+8cODAAZPJ1OM1AyBlAdcRn9YuPmnOJrt27fLz+4094NbW1mPHjs2dOzckJKS0tPsPixUrFGsGQMoCnkEu69uNpUaPHn3y5MmnnnqqKy++fv16cnJySkqKKysEQMoCPaa5+Rs73yEmJqa+vj43Nzc4OLiLu79vvvlmz9YMgJQFXCE4eID9bxIQELBmzZqmpqaampr8/PypU6fK5fJOXp+Xl9fjNQPoIu79BDiA3u7LY3r16jV27NixY8cKgtDe3l5XV3fy5Ml9+/Z99tlnHV7Z2NjY2NgYEhLi4goBsC8LuNTg0F+i7vSZGge+rY+Pz9ChQ9PT02tqanJycu5/QVNTk63vKVYo1gyAlAXcmr/U39kfsXbt2t69e3eYac9VPS6oGQApCziAn18fcdrWx91UV1fv3r37zp07nb/M19f3/tsjd37i9n7WtVnXDICUBdyXzOrymMtX6m1a9rvvvlu8ePHAgQPXrVtXV1f3sJdt3br1/iS29aSsdW0yLukBXIjRT4BdEhSTLLfg11ZURkaMtnXx69ev5+bm5ubmDh06NCYmJioqqn///n379v3hhx++/vrrQ4cOffzxxx0WGTly5BNPPGHTp2grKsVqaTKAlAU8xvNKhSVlNWUH1uQst+nhd9auXLly5cqVrtzdKTMz06Z3NpvNmrIDYrU0GeBKHDEG7BIZES5OX21scvbHxcXFqVQqmxaxrsq6WgCkLODupFK/cdG/3PT/w8pTXV+wX79+ffvadop0+vTpR48e7dXLtn9bsapx0VG2PjgIACkL9LDY5yZYJgrVxV0faTx+/PgbN258+OGHf//73yMiIjo51CyRSKZOnfree+8dPXo0ICDAptqMRlOhurhDnQBchvOygL1mTFfmbdhimd5dWpaZ3tUb+vv6+sbHx8fHxwuC0NbWdvXq1cbGxhs3bvz44493794NCAgIDAwMCwsbMWLEbz6652F2l5ZZ10ljAaQs4GGkUr+lack7du6x7M7OnztTLpfZ+iZ9+vQZPnz48OHDHViYXm8Qd2SXpiVzuBhwPY4YAw6gSpwb9Guy/vO1AjepSqwkSC5TJc6lmQBSFvDU3dnslRmW6eNaXV19Q4+XVFffcFyrs0xnr8xgRxYgZQEPpoiPE3dnF6jS9HpDDxaj1xsWqNLEHVlFfBwNBJCygAeTSCSFm3958uvNFn3G8tVms7lHKjGbzRnLV99s0Vt+LNyc1+17ZQAgZQF3MSZ81NK0ZMv06TM1y7PX9kgZy7PXis+5W5qWPCZ8FE0DkLKAN1iSmiTeK/i4VretqMTFBWwrKhFPxyYoJi1JTaJRAFIW8B75r68Tn5ReqC7OyMpxzaFjs9mckZUjXrozODQk//V1NAdAygJeRSKRlO4qEkdCHdfqFiYtc/ZgKL3esDBpmbgXGySXle4q4nQsQMoCXkgm63vknX3iHu3pMzUK5SznXd5TV9+gUM4Sz8UODg058s4+niMLkLKANwft4bc14jnamy16hXJWRlaOY3dq9XpDRlaOQjlLHFGcoJh0+G0NEQuQsoCXk0gkBRvXi6OOBUE4rtVFjIvbVlTS9YcKPIzRaNpWVBIxLk48SiwIwtK05IKN6zlQDJCywKNiSWpSuaY4yOrOxoXq4mGjYrYVldTVN9g6MMpsNtfVN2wrKhk2KkYc6CQIQpBcVq4pZkQx4HbftlkFgLONCR9VVXlMV1lVsEnd8usR40J1sSUmVYlzlAnxw4aGdXITRKPRdPlKvbaiUlN2oMOvguSy7JUZivg4dmEBUhZ4VP/TJBJlwuTYv07UlO23PL1HpCk7YJ2d42Oi5b+eVdUbboljmh5oaVqyKnEu9ygGSFkAglTqtyQ1SZU498gx7Y6Dp1qbPr//NZ3HqkXgwNFLZ8fOmK4kXwFSFkDHrJ03Z+bHkv+591Nba/OXN7881XLp464sGPSXZ/uNiA0MHtH7sT7zZjKKGCBlATxc78f6yJ6Okj0dFTZj1d3brffutt37yWj8/t+CIJgM1/1k/QVBkD7+596PSXv79vH1D2SNAaQsgO7w9Q/0FQIFQfB/fCBrA/AaXMkDAAApCwAAKQsAAEhZAABIWQAASFkAAEDKAgBAygIAQMoCAABSFgAAUhYAAFIWAACQsgAAuJpPe3v7/XM3btvLqsHDrMpc6MV/ncs2/i/+EG/P4iP/U8mmCLh/x/jQJ98tWzSbtWaxffdB1ob12vD6v9E1zb348C33L3L77oPHjr7LZm8x/YW/0RXQMdraMXLEGAAAZyFlAQAgZQEAIGUBAAApCwAAKQsAACkLAABIWQAASFkAAEhZAABAygIAQMoCAEDKAgCAh5G4VTUGwy2Tqe228fZXDY2CIDQ3fxMcPEAQhMGhIf5Sfz+/PjJZX9oMwCOFjpGUtYvRaDp3/uJ7Wl2F7kRXXp+gmPS8UhEZES6V+tF+ALwSHSMp64Bt6Mgx7amPPqmuOWvTghW6E5bNblx0VOxzE2ZMV7JVAfCacKVjJGUdsBlpyvbv2Lmnk9eMj4mW/3oMRG+4dfpMzf2vqa45W11zNm/DlqVpyarEuWxSADw6X+kYSVl7mc1mXWVVwSZ1i97Q4VeqxDnKhPhhQ8M62SaMRtPlK/XaikpN2QHr+Tt27jl46N3slRmK+DiJREKjAvAgdIykrGNcuFibtWJ1h80oKyN1cnzs0yEDu7IRSKV+kRGjIyNGr8lZfrWx6cPKU4XqYsuvWvSGVTn/KNikLtycNyZ8FO0KwCPQMXo9F13J80Zx6QJVqvWWlJWRern2TGZ6ypCwUFu/Z0kkkiFhoZnpKZdrz2RlpIrzW/SGBarUN4pLaVcA7o+OkZR1zMGQ7FXrrE82TFMqzldXZaan2H/CQCr1y0xPOV9dNU2psD5Okr1qndlspnUBuCc6RlLWMQyGWzNfUokj0fsFyXXaQ+rCfLlc5sBPkctl6sJ8nfZQvyC5ZU6F7sTMl1QGwy0aGIC7oWMkZR22Jc14cb7lMmpBEMbHROu0h4aEhTrp44aEheq0h8bHRFt+/KqhccaL89meALhbxNIxkrIOYDabkxani+cbpikVe0u3O/ab2gO/u+0t3S4eJGnRG5IWp3OEBICboGMkZR0m55X14pe1rIxUdWG+a4aSSyQSdWG+eOb/q4bGnFfW08wA3AEdIynrGG8Ul4qnHKYpFZnpKS7+qzLTU8QvbhW6EwyuA9Dj6BhJWce4cLFWHDg3PiZ6S0Fuj/xhWwpyxVMRO3buuXCxlsYG0FPoGElZxzCbzVkrVlum+wXJ1VvyeuqeIxKJRL0lTxxcl7ViNechAPQIOkZS1mF0lVXiif1yzU5nn9XvnFwuK9fstEy36A26yiraG4Dr0TE+yhz5fcpoNBVsUlumpykV3RibfufOnXPnzl24cOH69eutra2CIPj5+cnl8gEDBgwaNGj48OGBgYE2veGQsNBpSsVxrU4QhIJN6ti/TuTe2QBcyaaO8dq1a3fu3LHzE5988smAgAA6Ri9MWU3ZfvH72qtrsm1a1mAw5ObmlpWVGQyGTl42cODAZ555Zvbs2VOnTu3iO7+6JtuyMbXoDZqy/UtSk2h1AC5jU8c4ZcqUS5cu2fmJ5eXl8+fPp2N0Ew47Ymw0msRz+1kZqTYdEvn000+HDRu2devWziNWEISmpqby8vK33nrLpsMj4vj1HTv3GI0mWh2Ay3Zku90xOhUdo+el7JFjWnF6UVJi1xesr6+fMmXKjRs3nPdHWtdjXScAOFW3O0YXoGN0DYcdMT710Sfi9zWbDvFnZWVZTsE6j1Tql5WRanka1I6Dpz6W/I9ty/8hfvFht7gh2e/7+IT1k4x86rE/BvYeENibzRdwc93uGF2AjtGTUtZoNFXXnLVMT46P7fqC165d++CDDzrMfPbZZxcvXjxixIi+ffv+9NNPBoOhvr7+4sWLJ06c+OKLL7pX4eT4WMvG1Nr0+b2f2no/1scT/2N/aGs/e+3u2Wt3BUGI+pNvYqT/7yQ+dGSAe+pGxxgVFRUUFHT//Obm5qampg4zJ06c6OPzgB7giSeeoGP0tpQ9d/6iOP10yEAbvuidOtVhzpQpU95//33rTWfQoEGRkZHz5s2zbGoajaYb+77WVbU2fyl7OsrT/4HPXrtbf7N1YaT/iP6+dGeAG+pGx/iwQScbNmzIycnpMLOqqsrO627pGF3AMedl39PqLBOqxDk2tfq3337bYc6MGTMe+O3MIjg4eN26dZs3b7b524REokqcY5m++eUp7/gf/qGtvej//L8vr9+lOwPcULc7RtftZtExekrKijfnVCbE27RgW1tbhzn2j2J/GLG2lksfe9N/8t5zt++Y2+nRAHfT7Y7RlegYPSBlrR9VOGxomE3LPv744x3mbN++/bXXXvv+++8d/qda13b3dqvXbEw/tLWXnbtNjwa4FXs6RleiY/SAlDWZ/rs/ausgupiYmA5z7t27t3bt2v79+4eHh6empu7Zs6e2tvbnn3+2v07r2u7dbfOm/+ez1+5+03qPfg1wH/Z0jK5Ex+gBKXvb2P3vC+Hh4VFRDzjf/vPPP3/++eclJSWLFi0aPXq0TCZ74YUXDhw4YDI55tLpez8Zvexf+n9JWcCd2NMx9hQ6RjdNWfGhxOIDlWyya9cuP7/f+KLX2tp67NixuXPnhoSElJZ2/5mIYoXG7//tZRvTF9/+RL8GuA87O0ZXomN095QVyWV9u7HU6NGjT548+dRTT3XlxdevX09OTk5JSXFlhR6h/iaPrwLckft3O3SM7p6yzc3f2PkOMTEx9fX1ubm5wcHBXdz9ffPNN+35RJPhupdtTD+0McwYcCP2d4yuR8fopikbHDzA/jcJCAhYs2ZNU1NTTU1Nfn7+1KlT5XJ5J6/Py8uz5+P8ZP3pBQA4j0M6RhejY3QGR14orTfYe0/LXr16jR07duzYsYIgtLe319XVnTx5ct++fZ999lmHVzY2NjY2NoaEhLi4QgDwsm6HjtHd92UHh/4SdafP1DiwMh8fn6FDh6anp9fU1Nx/azFBEO6/q+dvEiuUPv5n2h6A8zipY3QGOkZ3T1l/qb+zq1y7dm3v3h2ftGDPVT29H5PS9gCcxwUdo8PRMbppyvr5/fcxDrY+Cri6unr37t137tzp/GW+vr733wW08xO397OurbdvH9oegPPY0zG6Eh2jB6SszGoU+OUr9TYt+9133y1evHjgwIHr1q2rq6t72Mu2bt16fxLbelLWujZf/0DaHoDz2NMxuhIdo7M5ZvRTgmKS5b7Y2orKyIjRti5+/fr13Nzc3NzcoUOHxsTEREVF9e/fv2/fvj/88MPXX3996NChjz/ueBvrkSNHdv0ZihbaikrLRNBfnqXhATibnR2ja9AxekbKPq9UWDYmTdmBNTnLu/2MpytXrly5cqUrd3fKzMy06Z3NZrOm7IBlut+IWBoegLM5qmN0HjpGF3DMvZ8iI8LF6auNTc4uOi4uTqVS2bSIdVWBwSNoeADO5uKOsRvoGD0mZaVSv3HRv9z0/8NKGx4F3K9fv759bbu51/Tp048ePdqrl22Vi1UFDhzd+zHO8ANwum53jC5Dx+gCDjuCEfvchOqas4IgFKqLFyUldvFJT+PHj79x48ZHH330wQcffPLJJ7W1tWbzg287KZFIJk+enJqaqlQqba3NaDQVqost00tnx86baVuub999cNmi2S5ojMWHuTYc8Crd6xhdg47Rw1J2xnRl3oYtlundpWWZ6V29ob+vr298fHx8fLwgCG1tbVevXm1sbLxx48aPP/549+7dgICAwMDAsLCwESNG/Oajex5md2mZdZ385wNwjW53jB28/PLLL7/8smNro2P0sJSVSv2WpiXv2LnH8q1t/tyZcrnM1jfp06fP8OHDhw8f7sC/UK83/Pf7WlqyOz9OGYCXcUjH6Ax0jC7jyCffqRLnBv26Af3ztQI3+QvFSoLkMlXiXJocgCvRMZKyjvzWlr0ywzJ9XKurq2/o8T+vrr7huFZnmc5emcH3NQCu352lYyRlHUYRHyd+a1ugStPrDT34t+n1hgWqNPH7miI+jvYG4Hp0jKSsw0gkksLNvzz59WaLPmP56oeNGXY2s9mcsXz1zRa95cfCzXlueEk4gEcBHSMp60hjwkctTUu2TJ8+U7M8e22P/GHLs9eKj3NampY8JnwUjQ2gp9AxkrKOtCQ1KUExyTJ9XKvbVlTi4r9qW1GJeNYhQTFpSWoSLQ2gZ9ExkrKOlP/6OvEhxoXq4oysHNccITGbzRlZOeII9cGhIfmvr6OZAbgDOkZS1mEkEknpriLxhP9xrW5h0jJnn/PX6w0Lk5aJX9aC5LLSXUWcdQDgJugYSVlHksn6Hnlnn/jF7fSZGoVylvNGsdfVNyiUs8RTDoNDQ468s8/6EY8A0OPoGElZB29Ph9/WiKcibrboFcpZGVk5jv3uptcbMrJyFMpZ4sC5BMWkw29r2JIAuGfQ0jGSsg4jkUgKNq4XB9cJgnBcq4sYF7etqMRoNNn55kajaVtRScS4OPFgiCAIS9OSCzau53gIALdFx0jKOtiS1KRyTXGQ1Q08C9XFw0bFbCsqqatvsPX8v9lsrqtv2FZUMmxUjHg+XxCEILmsXFPMwDkAHoGO8ZH4RuWyTxoTPqqq8piusqpgk7rl1wMjhepiy9agSpyjTIgfNjSsk3t9GY2my1fqtRWVmrIDHX4VJJdlr8xQxMfxTQ2AB6FjJGUdfJBEmTA59q8TNWX7LQ+pEGnKDlhvIuNjouW/njzQG26Jp+4faGlasipxLrfiBOCRvTAdIynrWFKp35LUJFXi3CPHtKc++sTyiOMOOt96LMZFR8U+N2HGdCWbEQBPR8dIyjp+k5o3Z+a8OTONRtO58xff0+oqdCe6smCCYtLzSkVkRDjbEADvy1o6RlLW8VvVxAkxEyfEFGxcbzDcMpnabhtvf9XQKAhCc/M3wcEDBEEYHBriL/X38+vDGHQAj0jc0jGSso4nbiuDQ5+mbQCAjtHT9WIVAABAygIAQMoCAABSFgAAUhYAAFIWAACQsgAAkLIAAJCyAACAlAUAgJQFAICUBQAApCwAAC7m097efv/cjdv2smpc74s/xNuz+Mj/VLqmzlWZC724FVy28XtKcwN0jPZ0jA998t2xo+/SuhbTX/jbskWzXfBBiw/fsmdx1xS5ffdBr29xmtu6uekKrLsC1gYdo60dI0eMAQBwFlIWAABSFgAAUhYAAJCyAACQsgAAkLIAAICUBQCAlAUAgJQFAACkLAAApCwAAKQsAAB4GAmrwG3dvd16727bvZ+Mxu//LQiCyXDdT9ZfEATp43/u/Zi0t28fX/9A1hIAkLLoqns/tbU2f3nzy1Mtlz7uyuuD/vJsvxGxgcEjej/Wh7UHAKQsHsBoNB05pv2/B0+1Nn1u04Itlz625HHgwNH/MsfOmK6USv1YnwBAyuKXfNWU7d+xc08nrxkfEy2X9bVM6w23Tp+puf81rU2f5234PG/DlqVpyarEuWQtAJCyjzSz2ayrrCrYpG7RGzr8SpU4R5kQP2xoWCdhaTSaLl+p11ZUasoOWM/fsXPPwUPvZq/MUMTHSSS0LwCQso+eCxdrs1as7pCvWRmpk+Njnw4Z2JV0lEr9IiNGR0aMXpOz/Gpj04eVpwrVxZZftegNq3L+UbBJXbg5b0z4KNY2APQUruTpAW8Uly5QpVpHbFZG6uXaM5npKUPCQm3dAZVIJEPCQjPTUy7XnsnKSBXnt+gNC1SpbxSXssIBgJR9JJjN5uxV66zPwk5TKs5XV2Wmp9h/JlUq9ctMTzlfXTVNqRBn7ti5J3vVOrPZzMoHAFLWmxkMt2a+pKrQnbD82C9IrtMeUhfmy+UyB36KXC5TF+brtIf6Bcktcyp0J2a+pDIYbtEEAEDKem3Eznhx/lcNjZYfx8dE67SHhoSFOunjhoSF6rSHxsdEW378qqFxxovzCVoAIGW9kNlsTlqcLp6InaZU7C3d7thd2Afu1O4t3S4ePW7RG5IWp3PoGABIWW+T88p6cS82KyNVXZjvmmtsJBKJujBfHBL1VUNjzivraQ4AIGW9xxvFpeK52GlKRWZ6iosLyExPEfdoK3QnGHUMAKSsl7hwsVYcUTw+JnpLQW6PlLGlIFc8R7tj554LF2tpGgAgZT2b2WzOWrHaMt0vSK7ektdTN2OSSCTqLXniqOOsFas5QQsApKxn01VWiSOeyjU7nT3cqXNyuaxcs9My3aI36CqraCAAcPpODqvASYxGU8EmtWV6mlLR+UU7165du3Pnjp2f+OSTTwYEBHTygiFhodOUiuNanSAIBZvUsX+dyEMFAICU9Uiasv3ijuyra7I7f/GUKVMuXbpk5yeWl5fPnz+/89e8uibbkrIteoOmbP+S1CRaCgCchyPGztqRFQc9ZWWk9uyxYmtyuUy8sGfHzj1Go4nGAgBS1sMcOaYVpxclJbpVbdb1WNcJACBlPcOpjz4Rd2Td7dynVOon7s6KdQIAnIHzso5nNJqqa85apifHx3ZlkaioqKCgoPvnNzc3NzU1dZg5ceJEHx+f+1/8xBNPdLHCyfGxlofRVtecNRpNjIECAFLWY5w7f1GcfjpkYFcWeeuttx44f8OGDTk5OR1mVlVV2XndrXVV585fnDghhlYDAGfgiLHjvafVWSZUiXN66jYUv/HdSiJRJc7pUC0AgJT1AOJdi5UJ8W5bpFibWC0AgJR1d9bPcB02NMxt67SujefOAgAp6xlMpjZx2p1HFVnXZl0zAICUdV+3jbepGQBAyjqF+LR28UlzbkusUKwZAEDKes41HXYAAAcYSURBVAa5rC8VAgApC0dqbv6GmgEApKxTBAcPoGYAACnrXHq3vzxGzwU8AEDKepbBoSGWidNnaty8VLFCsWYAACnr1vyl/tQMACBlncLPr4847c7PSLeuzbpmAAAp675kVpfHXL5S77Z1Wtcm45IeACBlPUWCYpJlQltR6bZFirWJ1QIASFkP8LxSYZnQlB0wm81uWKHZbNaUHehQLQCAlPUAkRHh4vTVxiY3rNC6KutqAQCkrLuTSv3GRUdZpj+sPOWGFYpVjYuOcucHBwEAKYsHiH1ugmWiUF3sbiONjUZTobq4Q50AAFLWY8yYrhSnd5eWdft9Xn755fb7SCQSe2qzrse6TgAAKesZpFK/pWnJ4u6sXm9wk8L0eoO4I7s0LZnDxQBAynokVeLcILnMMv3P1wrcpCqxkiC5TJU4l2YCAFLWU3dns1dmWKaPa3V19Q09XlJdfcNxrc4ynb0ygx1ZACBlPZgiPk7cnV2gSuvZ48Z6vWGBKk3ckVXEx9FAAEDKejCJRFK4Oc8yfbNFn7F8dU/dpMJsNmcsX32zRW/5sXBznp1DqAAApGzPGxM+ShwGdfpMzfLstT1SxvLsteJz7pamJY8JH0XTAAAp6w2WpCaJ9wo+rtVtKypxcQHbikrE07EJiklLUpNoFAAgZb1H/uvrxCelF6qLM7JyXHPo2Gw2Z2TliJfuDA4NyX99Hc0BAKSsV5FIJKW7isSRUMe1uoVJy5w9GEqvNyxMWibuxQbJZaW7ijgdCwCkrBeSyfoeeWefuEd7+kyNQjnLeZf31NU3KJSzxHOxg0NDjryzj+fIAgAp681Be/htjXiO9maLXqGclZGV49idWr3ekJGVo1DOEkcUJygmHX5bQ8QCACnr5SQSScHG9eKoY0EQjmt1EePithWV2P9QAaPRtK2oJGJcnHiUWBCEpWnJBRvXc6AYAEjZR8WS1KRyTbF4mlYQhEJ18bBRMduKSurqG2wdGGU2m+vqG7YVlQwbFSMOdBIEIUguK9cUM6IYAHpy54pV0CPGhI+qqjymq6wq2KRu+fWIcaG62BKTqsQ5yoT4YUPDOrkJotFounylXltRqSk70OFXQXJZ9soMRXwcu7AAQMo+qqteIlEmTI7960RN2f4dO/dY/0pTdsA6O8fHRMt/PauqN9wSxzQ90NK0ZFXiXO5RDACkLASp1G9JapIqce6RY9pTH31SXXP2/td0HqsW46KjYp+bMGO6knwFAFIWHbN23pyZ8+bMNBpN585ffE+rq9Cd6MqCCYpJzysVkRHhhCsAkLL47bidOCFm4oSYgo3rDYZbJlPbbePtrxoaBUFobv4mOHiAIAiDQ0P8pf5+fn24OAcASFl0kxiig0OfZm0AgCfiSh4AAEhZAABIWQAAQMoCAEDKAgBAygIAAFIWAABSFgAAUhYAAJCyAACQsgAAkLIAAICUBQDA1Xza29vvn7tx215WDR5mVeZCL/7rXLbxf/GHeHsWH/mfSjZFPAo85T/lYR2j5BHsRoHOLVs02wWfsvjwLfcvcvvug675II/A2uiRteEp/ykP+xVHjAEAcBZSFgAAUhYAAFIWAACQsgAAkLIAAJCyAACAlAUAgJQFAICUBQAApCwAAKQsAACkLAAAIGUBACBlAQAgZQEAACkLAAApCwAAKQsAAEhZAABIWQAASFkAAEDKAgBAygIAQMoCAABSFgAAUhYAAFIWAACQsgAAkLIAAJCyAACAlAUAgJQFAOBRImEVAJ5o8eFbrviYP8S76IM8AmuDtcG+LAAApCwAAKQsAAAgZQEAIGUBACBlAQAAKQsAACkLAAApCwAASFkAAEhZAB39vo8PKwHw+v8yUhboGWH9uIs44P3/ZaQs0DNGPvUYKwHw+v8yUhboGX8M7M1KALz+v4yUBXrGgMDeUX/yZT0AThL1J98BpCzwKEuM9GcMFOAMv+/jkxjp7w6VkLJAj/mdxGehe3QEgJdZGOn/O4lbfIUlZYGeNKK/b/ozAezRAg7ci01/JmBEf3c5HUPKAj0ftK9PCeQcLWC/qD/5vj4l0H0iVhAErtgDet7vJD6LxgVMGXrvf1vvffHtT/U3zT+0tbNagC7uvIb1k4x86rE/BvYe4H5D90lZwF0MCOw9ILB3dLAbXUe7fffBZYtm0zSsDdZGt3HEGAAAUhYAAFIWAACQsgAAkLIAAJCyAACAlAUAgJQFAICUBQAApCwAAKQsAACkLAAAIGUBACBlAQAgZQEAACkLAAApCwAAKQsAAEhZAABIWQAASFkAAEDKAgBAygIAQMoCAABSFgAAUhYAAFIWAACQsgAAkLIAAJCyAACAlAUAgJQFAICUBQAA9vNpb29nLQCijdv2shIA2GpV5kJSFgAAl+KIMQAApCwAAKQsAAAgZQEAIGUBACBlAQAAKQsAgCv8f3qK0C5bPHS2AAAAAElFTkSuQmCC</base64>
  </img>
  <sample_input>2
2
S.
#T
4
S#..
.#T.
.##.
....
</sample_input>
  <sample_output>RD
DDDRRRUUL
</sample_output>
  <test_input name="00sample.001[0]" filename="1.in">2
2
S.
#T
4
S#..
.#T.
.##.
....
</test_input>
  <test_output name="00sample.001[0]" filename="1.out">RD
DDDRRRUUL
</test_output>
  <test_input name="01little.002[30]" filename="2.in">3
2
ST
..
2
TS
..
2
T.
S.
</test_input>
  <test_output name="01little.002[30]" filename="2.out">R
L
U
</test_output>
  <test_input name="02rest.003[70]" filename="3.in">2
4
S...
.#.#
....
.#.T
4
S...
....
....
...T
</test_input>
  <test_output name="02rest.003[70]" filename="3.out">DDRRDR
DDDRRR
</test_output>
  <hint></hint>
  <source>2010 Wuhan University Eming Cup</source>
 </item>
<manifest>{
  "format_version": 1,
  "written_by": "maze-testset",
  "format": "fps",
  "seed": 1,
  "groups": [
    {
      "name": "sample",
      "points": 0.0,
      "bounds": [
        "--max-size",
        "5"
      ],
      "slow_factor": 1.0
    },
    {
      "name": "little",
      "points": 30.0,
      "bounds": [
        "--max-size",
        "3"
      ],
      "slow_factor": 1.0
    },
    {
      "name": "rest",
      "points": 70.0,
      "bounds": [],
      "slow_factor": 2.0
    }
  ],
  "tests": [
    {
      "name": "sample",
      "purpose": "from the statement",
      "generator_arguments": [
        "@sample.in"
      ],
      "input": {
        "path": "1.in",
        "sha256": "836c2697a0e03509aecd78ff7e9059365e99ba4fc4c2f738e0161103a56a9c86"
      },
      "answer": {
        "path": "1.out",
        "sha256": "1a1e865f58b81c30a127d6b71db96c0ca609ffbadfa3ff385d3f9408f75e19d1"
      },
      "group": "sample"
    },
    {
      "name": "all",
      "purpose": "the first few mazes",
      "generator_arguments": [
        "--exhaustive",
        "2",
        "--cases",
        "3"
      ],
      "input": {
        "path": "2.in",
        "sha256": "20e062cc91eb56d8edae4d449e6035efa619061903ebc2a7d017b04ed5ca9926"
      },
      "answer": {
        "path": "2.out",
        "sha256": "2f51fac70e9bc69efb29406f6713c252b811c600d2fd98b2f11bb84479e1b895"
      },
      "group": "little"
    },
    {
      "name": "ties",
      "purpose": "tied routes",
      "generator_arguments": [
        "--shape",
        "ties",
        "--cases",
        "2",
        "--size",
        "4",
        "--seed",
        "301986594779980903"
      ],
      "input": {
        "path": "3.in",
        "sha256": "f45167e13b9f119823cdb0dc8fb7a0d78f46e4ba6af411448b12ea449c5d1390"
      },
      "answer": {
        "path": "3.out",
        "sha256": "cddeb56806220fffc47ce0b0ca1303fa44125718ebfa1b7f222e11cc6279a6da"
      },
      "group": "rest"
    }
  ],
  "other_files": [
    {
      "path": "problem.xml",
      "sha256": "024a462cfbedacc685555413c741ec976ec05501e85f61013e24af272fd5a6bb"
    }
  ]
}
</manifest></fps>
